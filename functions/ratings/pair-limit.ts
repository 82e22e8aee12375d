import type { Context } from "../context/context.ts";
import { LIMITS } from "../lib/limits.ts";
import { DAY } from "../lib/time.ts";
import type { MatchReport } from "../matches/model/report.ts";
import { namedLayout, versionedRecord } from "../storage/versioned-record.ts";

type Meeting = { match: string; at: number };

/** Counts a rated match against each pair at its table. False if a pair has had all of its day's. Harmless twice. */
export async function isWithinPairLimit({ store, now }: Context, { id, seats }: MatchReport): Promise<boolean> {
  const players = seats.flatMap(({ player }) => player ?? []).sort();
  const records = players.flatMap((one, index) =>
    players.slice(index + 1).map((other) => {
      const pair = store.keys.digest("rated pair", one, other).toString("base64url");
      return versionedRecord<Meeting[]>(store, namedLayout("directory", `rated-pair/${pair}`), []);
    }),
  );
  const isThis = ({ match }: Meeting): boolean => match === id;

  function withThis(meetings: Meeting[]): Meeting[] {
    const today = meetings.filter(({ at }) => at > now() - DAY);
    const isFull = today.length >= LIMITS.ratedMatchesADayPerPair;
    return meetings.some(isThis) || isFull ? meetings : [...today, { match: id, at: now() }];
  }

  const counted = await Promise.all(records.map((record) => record.update(withThis)));
  if (counted.every((meetings) => meetings.some(isThis))) return true;
  await Promise.all(records.map((record) => record.update((meetings) => meetings.filter((each) => !isThis(each)))));
  return false;
}
