// What a racer's page does, on a shared screen or in a room.
import { followServer, isRunning, ticking } from "../board/clock.js";
import { clearNotice } from "../board/notices.js";
import "../board/sparkle.js";
import { drawn, refresh } from "../game/play.js";
import "../input/rematch.js";
import { find, on, phrase, write } from "../page.js";
import { start } from "./game.js";

/** @param {GameScreen["draw"]} draw @param {() => void} [swapped] */
export function startRacing(draw, swapped) {
  on("go", () => {
    draw(drawn, drawn);
    refresh();
  });
  on("time-up", () => {
    find("#question")?.remove();
    clearNotice();
    write(find(".state"), phrase("race-awaited"));
    refresh();
  });
  // The page's clock may have slept with the device.
  document.addEventListener("visibilitychange", () => !document.hidden && ticking() && refresh());
  start({
    draw,
    swapped() {
      followServer();
      swapped?.();
    },
    isOpen: () => isRunning() && drawn.phase !== "over",
  });
}
