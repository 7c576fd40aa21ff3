// The race ahead of the server. Its start is drawn here, but its result is always the server's.
import { leader } from "../game/figures.js";
import { status, total } from "../game/predictor.js";
import { all, find, get, number, phrase, site, write } from "../page.js";
import { boards, describe, drawBoard } from "./board.js";

/** @type {GameScreen["draw"]} */
export function drawRace(race, before, move) {
  if (get("#game").dataset.phase !== "running") {
    boards().forEach(({ dataset }, racer) =>
      drawBoard(racer, race, before, String(dataset.status))
    );
    return "";
  }
  const ahead = leader(race);
  const stuck = race.positions.map((position) => status(site.rules, position) === "lost");
  all(".racer").forEach((side, racer) => {
    drawBoard(racer, race, before, stuck[racer] ? "stuck" : "playing", move);
    side.classList.toggle("ahead", racer === ahead);
    const label = stuck[racer] ? phrase("race-stuck") : racer === ahead ? phrase("race-ahead") : "";
    write(get(".name > span", side), label);
    write(get(".name b > :last-child", side), number(total(race.positions[racer].score)));
  });
  const state = race.phase === "over" ? "awaited" : ahead === null ? "level" : "leader";
  write(find(".state"), phrase(`race-${state}`, { number: Number(ahead) + 1 }));
  if (!move) return "";
  const said = describe(race, move) + (stuck[move.racer] ? ` ${phrase("stuck")}` : "");
  return phrase("racer", { number: move.racer + 1, said });
}
