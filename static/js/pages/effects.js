// The Christmas edition's celebrations and its snow. Free play has the sparks too.
import "../main.js";
import "../board/crowning.js";
import "../board/snow.js";
import "../board/sparks.js";
import "../board/treasure.js";
import { all } from "../page.js";

// These pictures waited, so as not to slow the scripts down.
for (const picture of all("#art img")) picture.removeAttribute("loading");
