// A win is an event: the winning tile rises from the board, and at Christmas the sleigh flies past.
import { element, find, get } from "../page.js";
import { onChange } from "./changes.js";
import { calm } from "./tiles.js";

onChange(({ ended }) => {
  if (!ended || !find("[data-status=won] .v2048") || calm() || document.hidden) return;
  const { x, y, width } = get(".board").getBoundingClientRect();
  const stage = element("div", { id: "crowning" });
  for (const [name, value] of Object.entries({ x, y, width })) {
    stage.style.setProperty(`--${name}`, `${value}px`);
  }
  for (const className of ["sky", "rays", "prize v2048", "sleigh"]) {
    stage.append(element("i", { class: className, "data-prize": 2048 }));
  }
  get(".sky", stage).onanimationend = () => stage.remove();
  document.body.append(stage);
});
