import type { Office } from "../office.ts";
import { parseAddress } from "../players/address.ts";
import { Problem } from "../problem.ts";
import { type AddressBook, personKey } from "./address-book.ts";
import { type Change, changed, logged, told, toldOut, withPeople } from "./change.ts";
import { keptApart, takeOut } from "./field.ts";
import { systemOf } from "./formats/index.ts";
import { mustBe } from "./guards.ts";
import { checkWhole, TOURNAMENT_LIMITS } from "./limits.ts";
import { withNewPlacesTold } from "./rounds.ts";
import { parseNote } from "./settings.ts";
import { involved, type Listed, personAt, type Tournament } from "./state.ts";
import { withTeam } from "./teams.ts";

/** Finds people by entrant id, by player id, or by an address that a roster gave. */
export function finder(office: Office, { id, people }: Tournament, book: AddressBook): (handle: string) => Listed {
  const known = new Map<string | undefined, Listed>();
  for (const [listed, { key, player }] of people.entries()) {
    known.set(`${listed + 1}`, listed).set(player, listed);
    if (book[key]?.email) known.set(`@${key}`, listed);
  }
  return (handle) => {
    const listed = known.get(handle.includes("@") ? `@${personKey(office, id, parseAddress(handle))}` : handle);
    if (listed !== undefined) return listed;
    throw new Problem("NOT_FOUND", `The tournament has no entrant ${JSON.stringify(handle)}.`);
  };
}

export async function reviseEntrant(
  office: Office,
  before: Change,
  listed: Listed,
  { seed, team }: { seed?: number; team?: string },
): Promise<Change> {
  mustBe(before.tournament, "REGISTRATION");
  checkWhole("seed", seed, 0, TOURNAMENT_LIMITS.listed);
  if (team && !involved(before.tournament).includes(listed))
    throw new Problem("WRONG_STATUS", "They have gone. Invite them again first.");
  const teamed = team === undefined ? before : await withTeam(office, before, listed, team, () => true);
  const change = teamed === before ? before : logged(teamed, "TEAM_SET", ["Changed the team of ", listed, "."]);
  if (seed === undefined || seed === (personAt(change.tournament, listed).seed ?? 0)) return change;
  const words = seed === 0 ? ["Unseeded ", listed, "."] : ["Seeded ", listed, ` at ${seed}.`];
  return logged(withPeople(change, [listed], { seed: seed || undefined }), "SEEDED", words);
}

export function removeEntrant(
  change: Change,
  listed: Listed,
  how: "WITHDRAWN" | "DISQUALIFIED",
  reason?: string,
): Change {
  const { tournament } = change;
  const { status, player } = personAt(tournament, listed);
  if (status === how || (how === "WITHDRAWN" && !involved(tournament).includes(listed))) return change;
  // Cheating may come to light only after the end.
  mustBe(tournament, "REGISTRATION", "RUNNING", ...(how === "DISQUALIFIED" ? (["FINISHED"] as const) : []));
  const note = parseNote("reason", reason);
  const done = how.toLowerCase();
  const out = (status === "ENTERED" || status === "WAITING" ? toldOut : told)(
    withNewPlacesTold(tournament, takeOut(change, [listed], how)),
    player ? [listed] : [],
    `you have been ${done}`,
    `An organiser has ${done} you.`,
    note,
  );
  return logged(out, how, [how === "WITHDRAWN" ? "Withdrew " : "Disqualified ", listed, "."], note);
}

export function forbidPair(change: Change, one: Listed, other: Listed): Change {
  const { forbidden, format } = change.tournament;
  mustBe(change.tournament, "REGISTRATION", "RUNNING");
  if (one === other) throw new Problem("INVALID_INPUT", "A forbidden pair needs two different entrants.");
  if (!systemOf(format).keepsApart)
    throw new Problem("INVALID_INPUT", "This format cannot keep entrants apart. Seed them apart instead.");
  if (forbidden.some(isPairOf(one, other))) return change;
  checkWhole("The number of forbidden pairs", forbidden.length + 1, 0, TOURNAMENT_LIMITS.forbiddenPairs);
  const kept = keptApart(changed(change, { forbidden: [...forbidden, [one, other]] }));
  return logged(kept, "PAIR_FORBIDDEN", ["Kept ", one, " and ", other, " from meeting."]);
}

export function allowPair(change: Change, one: Listed, other: Listed): Change {
  const { forbidden } = change.tournament;
  const index = one === other ? -1 : forbidden.findIndex(isPairOf(one, other));
  if (index < 0) return change;
  return logged(keptApart(changed(change, { forbidden: forbidden.toSpliced(index, 1) })), "PAIR_ALLOWED", [
    "Let ",
    one,
    " and ",
    other,
    " meet.",
  ]);
}

function isPairOf(one: Listed, other: Listed): (pair: readonly Listed[]) => boolean {
  return (pair) => pair.includes(one) && pair.includes(other);
}
