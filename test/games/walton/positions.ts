import { chanceFrom } from "../../../functions/games/core/chance.ts";
import { LEVELS, premisesOf } from "../../../functions/games/walton/cases/levels.ts";
import { solve } from "../../../functions/games/walton/cases/solver.ts";
import { walton } from "../../../functions/games/walton/index.ts";
import { sitDown } from "../../support/table.ts";
import { crimes } from "./brute-force.ts";

const PARTS = ["killer", "motive", "weapon", "accomplice", "accompliceMotive"];
const same = (one, other) => PARTS.every((part) => one[part] === other[part]);
const meanings = (cards) => cards.map(({ meaning }) => meaning);

/** Seat 0's view at each inquiry of a match in which it never names the truth, but tries near misses. */
export function positionsOf(number) {
  const level = LEVELS[number % LEVELS.length];
  const seed = `position ${number}`;
  const options = { level, wrongGuess: "SIT_OUT", maxRounds: 16 };
  const table = sitDown(walton, { seats: 1 + (number % 4), seed, options });
  const truth = table.state().solution;
  const positions = [];

  while (!table.outcome()) {
    const [seat] = table.waiting();
    const view = table.view(seat);
    const chance = chanceFrom(`${seed}/${table.moves.length}`);
    if (seat === 0 && view.wanted === "ASK") positions.push({ view, truth });
    const open =
      seat === 0 && view.wanted === "SOLVE" ? solve(view.board, meanings(view.cards), premisesOf(level)) : [];
    const misses = open.filter((each) => !same(each, truth));
    if (misses.length > 0 && misses.length < 30) {
      const { killer, motive, weapon, accomplice, accompliceMotive } = chance("miss").pick(misses);
      table.play(
        seat,
        `accuse ${killer} ${motive} ${weapon}${accomplice ? ` with ${accomplice} ${accompliceMotive}` : ""}`,
      );
    } else table.play(seat, walton.bot(view, { strength: "WEAK", mayAccuse: false, chance }));
  }
  return positions;
}

function crimesLeft({ rules, screen }, cards) {
  const all = crimes(meanings(cards), premisesOf(rules.level));
  return all.filter((crime) => !screen.failures.some((failure) => same(failure, crime)));
}

function involves(crime, { kind, id }) {
  if (kind === "ROUTE") {
    const [one, other] = id.split("-");
    return crime.walks.some((walk) =>
      [`${one},${other}`, `${other},${one}`].some((step) => walk.join().includes(step)),
    );
  }
  const part = { SUSPECT: "killer", ACCOMPLICE_MOTIVE: "accompliceMotive" }[kind] ?? kind.toLowerCase();
  return `${crime[part] ?? "none"}` === id;
}

/** Every way in which a notebook differs from the truth or from brute force. */
export function notebookFaults({ view, truth }, { solutions, entries }) {
  const left = crimesLeft(view, view.cards);
  const wrong = entries.filter(
    (entry) => entry.possible !== left.some((crime) => involves(crime, entry)) || entry.possible === !!entry.reason,
  );
  return [
    ...(left.some((crime) => same(crime, truth)) ? [] : ["the truth is ruled out"]),
    ...(solutions === left.length ? [] : [`${solutions} solutions, not ${left.length}`]),
    ...wrong.map(({ kind, id }) => `${kind} ${id}`),
  ];
}

/**
 * The reasons whose cards do not prove them, by brute force. One that cites only dismissals must stand alone; any
 * other may lean on the dismissed motives and weapons and, unless it is about a suspect, on who is left.
 */
export function reasonFaults({ view }, { entries }) {
  const dismisses = ({ meaning }) => /DISMISSED|SIGN_ABSENT/.test(meaning.kind);
  const killers = entries.filter(({ kind, possible }) => kind === "SUSPECT" && possible).map(({ id }) => id);
  const proofs = new Map();

  return entries.filter((entry) => {
    if (entry.possible) return false;
    const numbers = /cards? (.*)$/.exec(entry.reason)?.[1].match(/\d+/g) ?? [];
    const cited = numbers.map((number) => view.cards[number - 1]);
    const standsAlone = cited.length > 0 && cited.every(dismisses);
    const cards = standsAlone ? cited : [...cited, ...view.cards.filter(dismisses)];
    if (!proofs.has(`${numbers}`)) proofs.set(`${numbers}`, crimesLeft(view, cards));
    const anyKiller = standsAlone || entry.kind === "SUSPECT" || entry.reason.includes("cannot be the killer");
    return proofs
      .get(`${numbers}`)
      .some((crime) => involves(crime, entry) && (anyKiller || killers.includes(crime.killer)));
  });
}
