import { ascending, assertDefined, distinct } from "../../../lib/lists.ts";
import { memoise } from "../../../lib/memoise.ts";
import { type Initial, type Motive, motivesOf, nameOf, type Room, scene, type Weapon } from "../board/board.ts";
import { CIRCUMSTANTIAL, type Clue, dismissesMotive, dismissesWeapon, KINDS } from "../board/clues.ts";
import type { Candidates, Theory } from "../cases/solver.ts";
import type { CardNumber } from "../rules/moves.ts";
import type { SeenCard, View } from "../rules/view.ts";
import { candidatesAfter, cluesOn, stillOpen } from "./knowledge.ts";

/** Why something is ruled out. Words that speak of who or what "is left" lean on the notebook's other entries. */
export interface Reason {
  words: string;
  cards: CardNumber[];
}

export type Fits = (theory: Theory) => boolean;

/** Each is asked only about something that no open theory fits. */
export interface Reasons {
  suspect(suspect: Initial): Reason;
  motive(motive: Motive, fits: Fits): Reason;
  weapon(weapon: Weapon, fits: Fits): Reason;
  route(route: Room[], fits: Fits): Reason;
  accomplice(suspect: Initial | null): Reason;
  accompliceMotive(motive: Motive, fits: Fits): Reason;
}

export function reasonsIn(view: View, open: readonly Theory[]): Reasons {
  const { board, cards } = view;
  const killers = distinct(open.map(({ killer }) => killer));
  const candidates = { ...candidatesAfter(view, cluesOn(cards)), killers };
  const evidence = CIRCUMSTANTIAL.flatMap((kind) => cards.filter(({ meaning }) => meaning.kind === kind));

  /** Finds cards that together leave no theory that fits, and of which none can be spared. */
  function proof(fits: Fits, narrower: Partial<Candidates>, describe: (clues: Clue[]) => string): Reason {
    const ruleOut = (knower: View, some: SeenCard[]) =>
      !stillOpen(knower, cluesOn(some), { ...candidates, ...narrower }).some(fits);
    const needed = minimalSubset(evidence, (some) => ruleOut(view, some));
    const byCardsAlone = ruleOut({ ...view, screen: null }, needed);
    return cite(byCardsAlone ? describe(cluesOn(needed)) : "fits only what you have wrongly accused", needed);
  }

  function oneCard(tells: (clue: Clue) => boolean): Reason | undefined {
    const card = cards.find(({ meaning }) => tells(meaning));
    return card && cite(summarise(card.meaning), [card]);
  }

  const dismissed = (motive: Motive) => oneCard((clue) => dismissesMotive(clue, motive));

  function motiveless(suspect: Initial): Reason | undefined {
    const each = motivesOf(board, suspect).map(dismissed);
    if (each.includes(undefined)) return undefined;
    return {
      words: "every motive dismissed",
      cards: ascending(distinct(each.flatMap((one) => assertDefined(one).cards))),
    };
  }

  function innocence(clues: Clue[]): string {
    const families = clues.map(({ kind }) => KINDS[kind].family);
    if (families.includes("OPPORTUNITY")) return `no way to a weapon that is left and on to the ${scene(board)}`;
    const isCounted = clues.some(({ kind }) => kind === "HEAD_COUNT");
    return isCounted ? "the head count would be wrong with them gone" : "the alibi holds";
  }

  const suspect = memoise(
    (killer: Initial) => motiveless(killer) ?? proof(() => true, { killers: [killer] }, innocence),
  );

  const accomplice = memoise((helper: Initial | null): Reason => {
    const fits: Fits = (theory) => theory.accomplice === helper;
    const only = { accomplices: [helper] };
    if (helper === null) return proof(fits, only, () => "no suspect who is left could have done it alone");
    if (killers.every((killer) => killer === helper)) return cite("the only suspect left to be the killer", []);
    return (
      oneCard((clue) => clue.kind === "NOT_CONSPIRING" && clue.suspect === helper) ??
      motiveless(helper) ??
      proof(fits, only, ({ length }) =>
        length > 0 ? "could have helped no suspect who is left" : "a witness to every motive left to another suspect",
      )
    );
  });

  function followsFrom(owner: Initial, role: string, { cards }: Reason): Reason {
    return { words: `${nameOf(board, owner)} cannot be the ${role}`, cards };
  }

  return {
    suspect,
    accomplice,

    motive: (motive, fits) =>
      dismissed(motive) ??
      (killers.includes(motive.suspect)
        ? proof(fits, { killers: [motive.suspect] }, () => "only one of its witnesses could have been the accomplice")
        : followsFrom(motive.suspect, "killer", suspect(motive.suspect))),

    accompliceMotive: (motive, fits) =>
      dismissed(motive) ??
      (open.some((theory) => theory.accomplice === motive.suspect)
        ? proof(fits, {}, () => "could have moved nobody to help")
        : followsFrom(motive.suspect, "accomplice", accomplice(motive.suspect))),

    weapon: (weapon, fits) =>
      oneCard((clue) => dismissesWeapon(clue, weapon)) ??
      proof(fits, { weapons: [weapon] }, () => `no suspect who is left could have fetched it from the ${weapon.room}`),

    route: (route, fits) =>
      oneCard((clue) => clue.kind === "ROUTE_CLOSED" && route.every((room) => clue.route.includes(room))) ??
      proof(fits, {}, () => "on no way that is open to a suspect and a weapon that are left"),
  };
}

function summarise(clue: Clue): string {
  switch (clue.kind) {
    case "SIGN_ABSENT":
      return `no ${clue.sign}`;
    case "WEAPON_TYPE_DISMISSED":
      return `its type, ${clue.type}, ruled out`;
    case "MOTIVE_TYPE_DISMISSED":
      return `every motive of ${clue.type} dismissed`;
    case "ROUTE_CLOSED":
      return "closed";
    case "NOT_CONSPIRING":
      return "cleared by the staff";
    default:
      return "dismissed";
  }
}

function cite(words: string, cards: readonly SeenCard[]): Reason {
  return { words, cards: ascending(cards.map(({ number }) => number)) };
}

/** Junker's QuickXplain: halves the items until it has some that suffice with none to spare, preferring early ones. */
function minimalSubset<T>(items: T[], suffice: (some: T[]) => boolean): T[] {
  function search(given: T[], hasGrown: boolean, rest: T[]): T[] {
    if (hasGrown && suffice(given)) return [];
    if (rest.length <= 1) return rest;
    const [early, late] = [rest.slice(0, rest.length / 2), rest.slice(rest.length / 2)];
    const fromLate = search([...given, ...early], true, late);
    return [...search([...given, ...fromLate], fromLate.length > 0, early), ...fromLate];
  }
  return search([], true, items);
}
