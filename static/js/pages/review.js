// A review or a puzzle. The server draws each step, and the last one asked for wins.
import "../main.js";
import { onChange } from "../board/changes.js";
import { absolute, find, gameData, get, main, onHtmx, phrase, within, write } from "../page.js";

const PLAY_MS = 220;
const ADDRESS_MS = 400; // Safari refuses to change the address too often, so no `hx-replace-url`.
/** @type {Record<string, number>} */
const STRIDES = { back: -1, on: 1 };

const shown = () => Number(gameData().step);
const replay = { wanted: shown(), last: Number(gameData().last), playing: 0, addressing: 0 };

/** @param {number} step */
function want(step) {
  replay.wanted = Math.max(0, Math.min(step, replay.last));
  Object.assign(find("#seek") ?? {}, { value: replay.wanted });
}

function stop() {
  clearInterval(replay.playing);
  replay.playing = 0;
  write(find("#autoplay"), phrase("play"));
}

function play() {
  if (replay.wanted === replay.last) get("#first").click();
  write(get("#autoplay"), phrase("pause"));
  replay.playing = setInterval(() => {
    if (replay.wanted === replay.last) stop();
    else if (replay.wanted === shown() && !document.hidden) htmx.trigger(get("#on"), "play");
  }, PLAY_MS);
}

onHtmx("htmx:config:request", ({ sourceElement, sourceEvent, request: { action, body } }) => {
  if (sourceEvent.type !== "play") stop();
  // Quick presses add up, though their button still names a step from the one that is shown.
  const stride = STRIDES[sourceElement.id];
  const named = body.get("step") ?? new URL(absolute(action)).searchParams.get("step");
  want(stride ? replay.wanted + stride : Number(named));
  if (stride) body.set("step", String(replay.wanted));
});

onHtmx("htmx:finally:request", ({ sorted }) => {
  if (sorted?.kind === "game") return want(replay.wanted);
  stop();
  want(shown());
});

onChange(() => {
  clearTimeout(replay.addressing);
  replay.addressing = setTimeout(
    () => history.replaceState(null, "", gameData().address),
    ADDRESS_MS,
  );
});

main.addEventListener("click", (event) => {
  if (within(event, "#autoplay")) replay.playing ? stop() : play();
  // A button that was clicked would take the Space that is meant to play.
  if (event.detail) within(event, "[data-jump]")?.blur();
});
