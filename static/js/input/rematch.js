// Rematch wakes only once the players have stopped hammering.
import { all, main, on, set, within } from "../page.js";

const QUIET_MS = 800;

let locked = false;
let waking = 0;

function show() {
  all("#rematch, #again").forEach((each) => set(each, "inert", locked && ""));
  main.classList.toggle("locked", locked);
}

function lock() {
  locked = true;
  show();
  clearTimeout(waking);
  waking = setTimeout(() => {
    locked = false;
    show();
  }, QUIET_MS);
}

on("ended", lock);
on("redrawn", show);
// Tab, and a touch away from the boards, are a player reaching for it.
addEventListener("keydown", ({ key }) => locked && key !== "Tab" && key !== "Shift" && lock());
addEventListener("touchstart", (event) => locked && within(event, ".racer, .finishers") && lock());
