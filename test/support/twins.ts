import { expect } from "vitest";
import { range } from "../../functions/lib/lists.ts";
import { sitDown } from "./table.ts";

/** In a script: play the prompt's own example. */
export const EXAMPLE = Symbol("example");

/**
 * Two matches that differ only in what `viewers` may not know. Any game plugs in by describing such a pair.
 */
export interface Twins {
  /** The game each twin plays: twice the same, or one of them `redrawn` or `rigged`. */
  games: [unknown, unknown];
  seats: number;
  options?: object;
  seed?: string;
  /** Those who must not be able to tell the twins apart. `null` is someone with no seat. */
  viewers: (number | null)[];
  /**
   * `[seat, move]` is played in both twins and `[seat, move, other]` differs between them.
   * A move is text, `EXAMPLE`, a function from that seat's view to text, or `null` for none in that twin.
   */
  script: [number, unknown, unknown?][];
  /** Illegal moves that each seated viewer tries after every step, since a refusal can tell too. */
  probes?: string[];
}

/** The way in to a match that has no server: the rules themselves. */
export async function throughRules(game, { seats, options, seed }) {
  const table = sitDown(game, { seats, options, seed });
  return {
    view: async (seat) => table.view(seat),
    example: async (seat) => table.prompt(seat).example,
    play: async (seat, text) => table.play(seat, text),
    receives: async (viewer, probes) => ({
      view: table.view(viewer),
      events: table.events(viewer),
      typedEvents: table.typedEvents(viewer),
      story: table.story(viewer),
      brief: table.brief(viewer),
      waiting: table.waiting(),
      outcome: table.outcome(),
      prompt: viewer === null ? null : table.prompt(viewer),
      refusals: viewer === null ? [] : probes.map((probe) => table.refusal(viewer, probe)),
    }),
    close: async () => {},
  };
}

/**
 * Plays both twins through the rules or a server, and after every step compares all that each viewer can receive. With `everyStep`
 * off it compares where the twins first part and at the end, by when events and mail hold all that was ever told.
 */
export async function expectTwinsAlike(twins: Twins, api = throughRules, everyStep = true) {
  const matches = await Promise.all(twins.games.map((game) => api(game, twins)));
  const received = (viewer, probes = []) => Promise.all(matches.map((match) => match.receives(viewer, probes)));
  const insiders = range(twins.seats).filter((seat) => !twins.viewers.includes(seat));
  let differed = twins.games[0] !== twins.games[1];

  async function compare(moment) {
    for (const viewer of twins.viewers) {
      const [one, other] = await received(viewer, twins.probes);
      // As text, so that even the order of keys says nothing.
      const [oneText, otherText] = [one, other].map((all) => JSON.stringify(all, null, 1));
      expect(otherText, `Viewer ${viewer} can tell the twins apart ${moment}`).toBe(oneText);
    }
    for (const seat of differed ? [] : insiders) {
      const [one, other] = await received(seat);
      differed ||= JSON.stringify(one) !== JSON.stringify(other);
    }
  }

  try {
    const parting = differed ? -1 : twins.script.findIndex((step) => step.length > 2);
    if (everyStep || parting < 0) await compare("from the start");
    for (const [index, [seat, ...moves]] of twins.script.entries()) {
      await Promise.all(matches.map((match, twin) => playStep(match, seat, moves.at(twin ? -1 : 0))));
      await Promise.all(matches.map((match) => match.endStep?.()));
      if (everyStep || index === parting || index === twins.script.length - 1) await compare(`after step ${index + 1}`);
    }
    expect(differed, "The twins never differed").toBe(true);
  } finally {
    await Promise.all(matches.map((match) => match.close()));
  }
}

async function playStep(match, seat, move) {
  if (move === null) return;
  if (move === EXAMPLE) return match.play(seat, await match.example(seat));
  return match.play(seat, typeof move === "function" ? move(await match.view(seat)) : move);
}
