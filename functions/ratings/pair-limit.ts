import type { Context } from "../context/context.ts";
import { LIMITS } from "../lib/limits.ts";
import { DAY } from "../lib/time.ts";
import type { MatchReport } from "../matches/model/report.ts";
import { namedLayout, versionedRecord } from "../storage/versioned-record.ts";

type PairMatch = { match: string; at: number };

/** Counts a rated match against each pair of its players. False if a pair is at its daily limit. Idempotent. */
export async function isWithinPairLimit({ store, now }: Context, { id, seats }: MatchReport): Promise<boolean> {
  const players = seats.flatMap(({ player }) => player ?? []).sort();
  const records = players.flatMap((one, index) =>
    players.slice(index + 1).map((other) => {
      const pair = store.keys.digest("rated pair", one, other).toString("base64url");
      return versionedRecord<PairMatch[]>(store, namedLayout("directory", `rated-pair/${pair}`), []);
    }),
  );
  const isThisMatch = ({ match }: PairMatch): boolean => match === id;

  function withThisMatch(matches: PairMatch[]): PairMatch[] {
    const today = matches.filter(({ at }) => at > now() - DAY);
    const isFull = today.length >= LIMITS.ratedMatchesADayPerPair;
    return matches.some(isThisMatch) || isFull ? matches : [...today, { match: id, at: now() }];
  }

  const counted = await Promise.all(records.map((record) => record.update(withThisMatch)));
  if (counted.every((matches) => matches.some(isThisMatch))) return true;
  await Promise.all(records.map((record) => record.update((matches) => matches.filter((each) => !isThisMatch(each)))));
  return false;
}
