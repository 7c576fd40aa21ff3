// For test_predictor.py: plays the games on standard input, and prints what it makes of each step.
import * as predictor from "../../static/js/ahead/predictor.js";

/** @type {(rules: Rules, step: Step) => unknown[]} */
function facts(rules, { game, move }) {
  const { turn: _, ...state } = game;
  const [position] = game.positions;
  const moved = move && [move.targets, move.merged, move.newCell, move.earned, move.found];
  if (game.phase) return [state, moved];
  return [
    state,
    moved,
    predictor.status(rules, position),
    predictor.isWorthAsking(rules, game),
    predictor.canBeRescued(rules, game),
    predictor.canContinue(rules, game),
    predictor.counts(rules, position),
    predictor.multiplier(rules, position),
    predictor.rating(position),
  ];
}

/** @type {{rules: Rules, game: Game, inputs: (Input | Game)[]}[]} */
const plays = await new Response(Deno.stdin.readable).json();
for (let { rules, game, inputs } of plays) {
  const steps = inputs.map((input) => {
    if (typeof input !== "string") return void (game = input);
    const step = predictor.predict(rules, game, input);
    game = step?.game ?? game;
    return step && facts(rules, step);
  });
  console.log(JSON.stringify(steps));
}
