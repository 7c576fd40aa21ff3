// For test_predictor.py: plays the games on standard input, and prints what it makes of each step.
import { leader, multiplier, rating, tilesMade } from "../../static/js/game/figures.js";
import * as predictor from "../../static/js/game/predictor.js";

/** @type {(rules: Rules, before: Game, step: Step) => unknown[]} */
function facts(rules, before, { game, move }) {
  const { turn: _, ...state } = game;
  const [position] = game.positions;
  const moved = move && [move.targets, move.merged, move.newCell, move.earned];
  if (game.phase) return [state, moved, leader(game)];
  const counted = predictor.counted(rules, before, game);
  return [
    state,
    moved,
    predictor.status(rules, position),
    predictor.isWorthAsking(rules, game),
    predictor.canBeRescued(rules, game),
    ["undo", "freeze", "swap", "continue"].filter((each) => predictor.allows(rules, game, each)),
    counted && predictor.total(counted.score),
    multiplier(rules, position),
    rating(position),
    tilesMade(game),
  ];
}

/** @type {{rules: Rules, game: Game, inputs: Input[]}[]} */
const plays = await new Response(Deno.stdin.readable).json();
for (let { rules, game, inputs } of plays) {
  const steps = inputs.map((input) => {
    const [before, step] = [game, predictor.predict(rules, game, input)];
    game = step?.game ?? game;
    return step && facts(rules, before, step);
  });
  console.log(JSON.stringify(steps));
}
