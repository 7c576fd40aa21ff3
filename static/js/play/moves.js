// Every key, swipe and direction button ends up here.
import { boards } from "../board/exchange.js";
import { enqueue, pending } from "./queue.js";

const DIRECTIONS = ["up", "down", "left", "right"];

export const racing = () => boards().length > 1;

export function move(player, direction) {
  // While a token waits for its tile, a finger that slips on one must not play a move.
  if (document.getElementById("picker")) return;
  // A board that offers no slide is finished, unless an undo is on its way.
  const open = DIRECTIONS.some((way) => boards()[player].dataset[way]);
  if (!open && !pending(player)) return;
  const url = document.getElementById("move-form").getAttribute("action");
  const value = racing() ? `${player + 1}:${direction}` : direction;
  enqueue({ url, fields: [["direction", value]], player, direction });
}
