// The Christmas edition's snow and pictures.
import "../main.js";
import "../board/snow.js";
import { all } from "../page.js";

// These pictures waited, so as not to slow the scripts down.
for (const picture of all("#art img")) picture.removeAttribute("loading");
