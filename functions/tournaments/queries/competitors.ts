import { assertDefined } from "../../lib/lists.ts";
import { membersOf, personAt, type Tournament } from "../model/tournament.ts";
import type { Entrant } from "../scoring/progress.ts";
import { type AddressBook, ERASED } from "../store/address-book.ts";

/** An entrant as anyone may see them. */
export interface Competitor {
  seed: number;
  name: string;
  players: string[];
  knowsCase: boolean;
}

export function competitorOf(tournament: Tournament, book: AddressBook, entrant: Entrant): Competitor {
  const members = membersOf(tournament, entrant).map((personIndex) => personAt(tournament, personIndex));
  const { team, key } = assertDefined(members[0]);
  return {
    seed: entrant + 1,
    name: book[team ?? key]?.name ?? ERASED,
    players: members.map(({ player }) => assertDefined(player)),
    knowsCase: members.some(({ knowsCase }) => knowsCase),
  };
}
