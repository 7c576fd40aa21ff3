import { solo } from "../board/solo.js";
import { start } from "./game.js";

start(solo);
