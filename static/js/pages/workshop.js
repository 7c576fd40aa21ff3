// A solo game with the Christmas look or with tokens.
import "../board/crowning.js";
import "../board/sparkle.js";
import { workshop } from "../board/workshop.js";
import "../input/choosing.js";
import { start } from "./game.js";

start(workshop);
