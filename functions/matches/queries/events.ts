import type { Context } from "../../context/context.ts";
import { isVisibleTo, type Viewer } from "../../games/core/game.ts";
import { assertDefined } from "../../lib/lists.ts";
import { checkPaging, type Page, type Paging } from "../../lib/paging.ts";
import { timestamp } from "../../lib/time.ts";
import { joinWords } from "../../lib/words.ts";
import type { Caller } from "../../players/tokens/authenticate.ts";
import {
  type LoadedMatch,
  type MatchEvent,
  type MatchRecord,
  seatAt,
  type TableEvent,
  viewOf,
  voiceAt,
} from "../model/match.ts";
import { loadForViewer, matchJournal } from "../store/repository.ts";

export interface EventResponse {
  /** Counts this viewer's events from 1, and serves as a cursor. */
  id: string;
  at: string;
  kind: string;
  text: string;
}

interface SeenEvent {
  number: number;
  at: number;
  event: MatchEvent;
}

const TABLE_EVENTS: Record<TableEvent["kind"], string> = {
  CREATED: "set up the match",
  JOINED: "took a seat",
  DECLINED: "declined, so the match was called off",
  CANCELLED: "called the match off",
  RESIGNED: "resigned",
  FORFEITED: "forfeited",
  TIMED_OUT: "ran out of time",
  EXTENDED: "got more time from the organiser",
  SLOWEST: "had kept the table waiting longest when the round ended, and so lost",
  AWARDED: "An organiser decided the result",
  ANNULLED: "An organiser voided the match, and its result no longer counts",
  EXPIRED: "Not every seat was taken in time, so the match was called off",
  PAUSED: "The organiser stopped the clocks",
  RESUMED: "The organiser started the clocks again",
  ABANDONED: "The match was abandoned",
  ROUND_OVER: "The round ended before the match did",
};

export async function listEvents(
  context: Context,
  caller: Caller,
  id: string,
  paging: Paging,
): Promise<Page<EventResponse>> {
  const loaded = await loadForViewer(context, caller, id);
  checkPaging(paging, /^\d{1,9}$/);
  return eventsAfter(context, loaded, loaded.viewer, Number(paging.after ?? 0), paging.limit);
}

export async function eventsAfter(
  context: Context,
  loaded: LoadedMatch,
  viewer: Viewer,
  after: number,
  limit: number,
): Promise<Page<EventResponse>> {
  const { items, next } = await seenEventsAfter(context, loaded, viewer, after, limit);
  const narrate = narrator(loaded, viewer);
  return {
    items: items.map(({ number, at, event }) => ({
      id: `${number}`,
      at: timestamp(at),
      kind: codeOf(event),
      text: narrate(event),
    })),
    next,
  };
}

export async function seenEventsAfter(
  context: Context,
  { match, revision }: LoadedMatch,
  viewer: Viewer,
  after: number,
  limit: number,
): Promise<Page<SeenEvent>> {
  const total = viewer === null ? match.toldToAll : seatAt(match, viewer).told;
  const last = Math.min(total, after + limit);
  if (after >= last) return { items: [], next: null };

  const journal = matchJournal(context, match.id);
  const eventCountAt = ({ totals }: MatchRecord): number =>
    viewer === null ? totals.toldToAll : assertDefined(totals.told[viewer]);
  const from = after === 0 ? 0 : (await journal.seek(revision, (record) => eventCountAt(record) > after)).revision;
  const items: SeenEvent[] = [];

  for await (const record of journal.records(from, revision)) {
    const seen = record.events.filter((event) => isVisibleTo(event, viewer));
    for (const [index, event] of seen.entries()) {
      const number = eventCountAt(record) - seen.length + index + 1;
      if (number > after && number <= last) items.push({ number, at: record.at, event });
    }
    if (eventCountAt(record) >= last) break;
  }
  return { items, next: last < total ? `${last}` : null };
}

export function narrator(loaded: LoadedMatch, viewer: Viewer): (matchEvent: MatchEvent) => string {
  const voice = voiceAt(loaded.match, viewer);
  const view = viewOf(loaded, viewer);
  return ({ from, event }) => {
    if (from === "game") return loaded.game.narrate(event, assertDefined(view), voice);
    if (event.kind === "AWARDED") {
      const winners =
        event.winners.length > 0 ? `it goes to ${joinWords(event.winners.map(voice.who))}` : "nobody wins";
      return `${TABLE_EVENTS.AWARDED}: ${winners}.`;
    }
    const isStoodIn = event.kind === "TIMED_OUT" && loaded.match.clock?.onTimeout === "STAND_IN";
    const what = `${TABLE_EVENTS[event.kind]}${isStoodIn ? ", so a stand-in made the moves of that turn" : ""}.`;
    return event.seat === null ? what : `${voice.Who(event.seat)} ${what}`;
  };
}

function codeOf({ event }: MatchEvent): string {
  return event.kind.replace(/(?<=[a-z])(?=[A-Z])/g, "_").toUpperCase();
}
