import { free } from "../board/free.js";
import { start } from "./game.js";

start(free);
