import { cunningPlot, plot } from "../../../functions/games/berwick/bot/plan-murder.ts";
import { berwick } from "../../../functions/games/berwick/index.ts";
import { deduce, solutionsOf } from "../../../functions/games/berwick/notebook/deduction.ts";
import { chanceFrom } from "../../../functions/games/core/chance.ts";
import { without } from "../../../functions/lib/lists.ts";
import { sitDown } from "../../support/table.ts";

export function botOf(strength, seed, mayAccuse = true) {
  return (view) => berwick.bot(view, { strength, mayAccuse, chance: chanceFrom(`bot ${seed}`) });
}

/** Plays a match to its end. A player is a function from a view to a move. */
export function playOut(players, setting) {
  const table = sitDown(berwick, setting);
  while (!table.outcome()) {
    const [seat] = table.waiting();
    table.play(seat, players[seat](table.view(seat)));
  }
  return table;
}

const MURDERS = {
  /** Two perfect decoys, ranked last for the help. The killer is anywhere among the other four. */
  "two decoys": (board, stream) => {
    const plan = plot(board, 2, stream);
    const decoys = plan.alibis.map(({ suspect }) => suspect);
    return { ...plan, ranking: [...stream.shuffle(without(plan.ranking, decoys)), ...decoys] };
  },
  "the strong bot's": cunningPlot,
  random: () => ({}),
};

/** Seat 0 investigates alone, with no accusations, and is certain after this many rounds. */
export function roundsToCertainty(player, murder, seed) {
  const table = sitDown(berwick, { seed, options: { firstInvestigator: 0 } });
  table.play(1, { kind: "murder", ...MURDERS[murder](table.box, chanceFrom(seed)("plot")) });
  table.play(0, "murder random");

  for (let round = 0; ; round++) {
    const { leads } = deduce(table.box, table.view(0).investigator);
    if (solutionsOf(leads) === 1 || table.state().phase.name === "FINAL_GUESS") return round;
    while (table.waiting()[0] === 0) table.play(0, player(table.view(0)));
    table.play(1, { kind: "ask", queries: [] });
    for (const seat of [1, 0]) table.play(seat, { kind: "continue" });
  }
}
