import { parse, stringify } from "yaml";
import { practicePack, suspects } from "../../../functions/games/suspects/index.ts";
import { range } from "../../../functions/lib/lists.ts";
import { sitDown } from "../../support/table.ts";

/** The text of the practice pack, after `edit` has changed its contents. */
export function practiceWith(edit) {
  const pack = parse(practicePack);
  edit(pack, (number) => pack.cards.find((card) => card.number === number));
  return stringify(pack);
}

/** A question in free words, for the practice case. */
export const WHY = {
  ask: "Why?",
  answer: "She was jealous of his prizes.",
  keywords: [
    ["jealous", "envy", "envied", "sick of losing", "never won"],
    ["prize", "show", "marrow"],
  ],
  wrong: ["money", "love affair"],
  support: [3],
  reasoning: "Nine years of second place.",
};

/** A pack with no story: only the leads of its introduction, and each card's instructions by its number. */
export function barePack(leads, cards, rest = {}) {
  return JSON.stringify({
    title: "Bare",
    detective: "Nobody",
    checkpoints: [1, 2],
    introduction: { text: "Begin.", leads },
    questions: [{ ask: "Who?", answer: "Ann", keywords: [["Ann"]], wrong: ["Bob"], support: [1], reasoning: "So." }],
    cards: Object.entries(cards).map(([number, card]) => ({
      number: Number(number),
      kind: "object",
      title: `Thing ${number}`,
      text: "Nothing.",
      ...card,
    })),
    solution: "Ann.",
    ...rest,
  });
}

/** Fifty cards with the rulebook's checkpoints. The first forty can be drawn at once; the fortieth leads on. */
export function longPack(special = {}) {
  const numbers = range(50).map((index) => index + 1);
  const cards = { ...Object.fromEntries(numbers.map((number) => [number, {}])), 40: { leads: numbers.slice(40) } };
  return barePack(numbers.slice(0, 40), { ...cards, ...special }, { checkpoints: undefined });
}

export function investigate({ game = suspects, box = practicePack, seats = 1, ...options } = {}) {
  const table = sitDown(game, { box, seats, options });
  const dossier = (seat = 0) => table.view(seat).dossier;
  const phase = () => table.view(null).phase;
  return {
    ...table,
    dossier,
    phase,
    read: () => dossier().cards.map(({ number }) => number),
    open: () => dossier().leads.flatMap(({ card, status }) => (status === "OPEN" ? [card] : [])),
    draw(seat, ...cards) {
      for (const card of cards) table.play(seat, `draw ${card}`);
    },
    reach: (wanted, stage = 1) => table.playExamples(() => phase() === wanted && table.view(null).stage >= stage),
    /** Does what the server does for a seat that is out of time: plays its lapse until that turn is over. */
    timeOut(seat) {
      const { turn } = table.prompt(seat);
      while (table.prompt(seat)?.turn === turn) table.play(seat, suspects.lapse(table.view(seat)));
    },
    rule: (seat, move) => table.refusal(seat, move)?.rule,
  };
}

/** Plays to the review, with seat 0 drafting these answers at each of the three discussions. */
export function answering(rounds, setting = {}) {
  const table = investigate(setting);
  for (const [index, answers] of rounds.entries()) {
    table.reach("DISCUSSION", index + 1);
    for (const [question, text] of Object.entries(answers)) table.play(0, `answer ${question} ${text}`);
  }
  table.reach("REVIEW");
  return table;
}
