// What every page has: panels, settings, and a word on what the server has yet to confirm.
import { drawMark, mark } from "../board/notices.js";
import { unsent, waiting } from "../game/courier.js";
import { link } from "../game/link.js";
import { isMove } from "../game/outbox.js";
import { load, store, unstored } from "../game/storage.js";
import "../input/panels.js";
import "../input/preferences.js";
import "../input/slips.js";
import { find, get, main, on, phrase, preferences, set } from "../page.js";
import "./offline.js";

function describe() {
  const count = unsent().filter(isMove).length;
  const unsaved = count ? phrase("unsaved-moves", { count }) : phrase("unsaved");
  return unstored.size ? phrase("unstored", { unsaved }) : unsaved;
}

function show() {
  main.dataset.unsent = String(waiting());
  // Signing in must not leave a page that alone holds the input.
  set(get("a", mark), "target", unstored.size > 0 && "_blank");
  if (link.state !== "up" || !mark.hidden) drawMark(waiting() ? describe() : "");
}

/** At once, as the page may be left. What can wait is in a module of its own. */
function keepFinished(/** @type {DOMStringMap} */ { finished }) {
  if (!finished) return;
  const game = JSON.parse(finished);
  const name = `played/${game.name}`;
  if (load(name)?.record !== game.record) store(name, { ...game, at: Date.now() });
  import("../game/recent.js").then(({ tidy }) => tidy(name), () => {});
}

// Sound is off until it is chosen, so its module is fetched then.
const listen = () => preferences.sound === "yes" && import("../board/sound.js").catch(() => {});
on("preferred", listen);
listen();

on("answer", ({ detail }) => keepFinished(detail.answer.data));
keepFinished(find("#game")?.dataset ?? {});

mark.hidden = !waiting();
on("waiting", show);
on("link", show);

// A page restored by Back may show an old board, or old settings.
addEventListener("pageshow", (event) => event.persisted && location.reload());
