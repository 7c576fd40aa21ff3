// Short, soft tones: bells for the Christmas edition, and plain blips for the plain tiles.
import { find, preferences } from "../page.js";
import { onChange } from "./changes.js";

const LOWEST_HZ = 262;
const PENTATONIC = [0, 2, 4, 7, 9];
const LATE_MS = 1000;
const REST_MS = 4000;
const festive = preferences.look === "christmas";
/** Each part of a tone: its multiple of the pitch, and its share of the volume. */
const PARTIALS = festive ? [[1, 1], [2, 0.35], [4.2, 0.12]] : [[1, 1]];

/** @type {AudioContext | undefined} */
let audio;
let resting = 0;

const isOn = () => preferences.sound === "yes" && !document.hidden;
const canSound = () => isOn() && self.AudioContext;

/** A running context keeps a core awake, so it rests between bouts of play. */
function wake() {
  const context = audio ??= new AudioContext();
  clearTimeout(resting);
  resting = setTimeout(() => context.suspend(), REST_MS);
  return context.resume().then(() => context);
}

/** @type {(context: AudioContext, degree: number, at: number, seconds: number, volume: number) => void} */
function strike(context, degree, at, seconds, volume) {
  const octave = Math.floor(degree / PENTATONIC.length);
  const pitch = LOWEST_HZ * 2 ** (octave + PENTATONIC[degree - octave * PENTATONIC.length] / 12);
  for (const [multiple, share] of PARTIALS) {
    const [tone, level] = [context.createOscillator(), context.createGain()];
    tone.frequency.value = pitch * multiple;
    level.gain.setValueAtTime(0, at);
    level.gain.linearRampToValueAtTime(volume * share, at + 0.008);
    level.gain.exponentialRampToValueAtTime(0.0001, at + seconds);
    tone.connect(level).connect(context.destination);
    tone.start(at);
    tone.stop(at + seconds);
  }
}

/** Plays these notes of the scale in turn. @param {number[]} degrees */
export async function sound(
  degrees,
  { seconds = festive ? 0.6 : 0.2, volume = 0.1, pace = 0.11, wait = 0 } = {},
) {
  if (!canSound()) return;
  const asked = performance.now();
  const context = await wake();
  // A browser holds sound back until the first tap or key. By then this one would be out of date.
  if (performance.now() - asked > LATE_MS) return;
  degrees.forEach((degree, beat) =>
    strike(context, degree, context.currentTime + wait + beat * pace, seconds, volume)
  );
}

export const fanfare = () => sound([5, 7, 8, 10, 8, 10, 12], { pace: 0.15, wait: 0.2 });

/** @param {Change["slides"][0]} slide */
function soundMove({ largest, found }) {
  if (!largest) return sound([-2], { seconds: 0.07, volume: 0.06 });
  const degree = Math.log2(largest) - 2;
  const celebrates = found && !find("#result");
  sound(celebrates && festive ? [degree, degree + 2, degree + 5] : [degree]);
  if (celebrates && !festive) fanfare();
}

function soundEnding() {
  if (find("#champion")) return; // pages/room.js waits until the winner is revealed.
  // In a room, somebody else's win is no cause for a fanfare.
  const board = find("[data-mine]") ?? find("[data-status=won]");
  if (board?.dataset.status === "won") fanfare();
  else sound([7, 6, 5], { pace: 0.2, wait: 0.2, volume: 0.07 });
}

onChange(({ slides, ended }) => {
  if (!isOn()) return;
  slides.filter(({ board }) => board.matches("#move-form :not([data-rival])")).forEach(soundMove);
  if (ended) soundEnding();
});

// Safari starts sound only within a tap or key, and a swipe moves before its finger lifts.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => canSound() && wake());
}
