// A room's poll rests in a hidden tab, and slows down while the server is out of reach.
import { showBanner } from "../board/messages.js";
import { onHtmx } from "../page.js";
import { answerOf, retryMs } from "./answers.js";

const polls = { failures: 0, retryAt: 0 };

/** @param {Context} ctx */
const isPoll = ({ sourceElement }) => sourceElement.id === "poll";

onHtmx("htmx:config:request", (ctx, event) => {
  const isEarly = ctx.sourceEvent.type === "every" && performance.now() < polls.retryAt;
  if (isPoll(ctx) && (document.hidden || isEarly)) event.preventDefault();
});

onHtmx("htmx:finally:request", (ctx) => {
  const answer = ctx.answer ?? answerOf(Response.error());
  if (answer.kind === "game") polls.failures = 0;
  else if (isPoll(ctx) && ++polls.failures > 1) showBanner({ trouble: answer });
  polls.retryAt = performance.now() + retryMs(polls.failures);
});
