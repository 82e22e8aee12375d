import { BOT_STRENGTHS } from "../../functions/games/core/aids.ts";
import { chanceFrom } from "../../functions/games/core/chance.ts";
import { range, sum } from "../../functions/lib/lists.ts";
import { throughRules } from "../support/twins.ts";

/** Fills a choice's template at random, as a client that knows no rules would. */
export function filledIn({ template, slots }, stream) {
  return template.replace(/\{(\w+)\}/g, (_, name) => {
    const { options, min, max, minWeight, separator } = slots.find((slot) => slot.name === name);
    const shuffled = stream.shuffle(options);
    const allowed = range(max + 1)
      .map((size) => shuffled.slice(0, size))
      .filter((picks) => picks.length >= min && sum(picks.map(({ weight }) => weight)) >= minWeight);
    return stream
      .pick(allowed)
      .map(({ text }) => text)
      .join(separator);
  });
}

/** A driver for twin matches that also compares each viewer's notebook, choices, and what every bot would play. */
export async function withAids(game, setting) {
  const match = await throughRules(game, setting);
  return {
    ...match,
    async receives(viewer, probes) {
      const received = await match.receives(viewer, probes);
      const { view } = received;
      // Viewers who may know the secret are read only to check that the twins differ.
      if (!setting.viewers.includes(viewer)) return received;
      const moveOf = (strength) => game.bot(view, { strength, mayAccuse: true, chance: chanceFrom("bot") });
      return {
        ...received,
        notebook: game.notebook(view),
        choices: view.wanted && game.choices(view),
        bots: view.wanted && BOT_STRENGTHS.map(moveOf),
      };
    },
  };
}
