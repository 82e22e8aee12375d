import { type Viewer, voiceFor, witnesses } from "../games/game.ts";
import { sure } from "../games/lists.ts";
import { listOf } from "../games/words.ts";
import type { Office } from "../office.ts";
import { checkPaging, type Page, type Paging } from "../page.ts";
import type { Caller } from "../players/tokens.ts";
import { timestamp } from "../time.ts";
import { type Act, chairAt, type Happening, nameAt, type Sitting, type TableEvent, viewOf } from "./match.ts";
import { historyOf, visit } from "./sittings.ts";

export interface EventPicture {
  /** Counts this viewer's events from 1, and serves as a cursor. */
  id: string;
  at: string;
  kind: string;
  text: string;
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
  office: Office,
  caller: Caller,
  id: string,
  paging: Paging,
): Promise<Page<EventPicture>> {
  const visited = await visit(office, caller, id);
  checkPaging(paging, /^\d{1,9}$/);
  return eventsAfter(office, visited, visited.viewer, Number(paging.after ?? 0), paging.limit);
}

export async function eventsAfter(
  office: Office,
  sitting: Sitting,
  viewer: Viewer,
  after: number,
  limit: number,
): Promise<Page<EventPicture>> {
  const { match, revision } = sitting;
  const total = viewer === null ? match.toldToAll : chairAt(match, viewer).told;
  const last = Math.min(total, after + limit);
  if (after >= last) return { items: [], next: null };

  const history = historyOf(office, match.id);
  const toldBy = ({ totals }: Act): number => (viewer === null ? totals.toldToAll : sure(totals.told[viewer]));
  const from = after === 0 ? 0 : (await history.seek(revision, (act) => toldBy(act) > after)).revision;
  const tell = narrator(sitting, viewer);
  const items: EventPicture[] = [];

  for await (const act of history.acts(from, revision)) {
    const seen = act.events.filter((event) => witnesses(event, viewer));
    for (const [index, happening] of seen.entries()) {
      const number = toldBy(act) - seen.length + index + 1;
      if (number <= after || number > last) continue;
      items.push({ id: `${number}`, at: timestamp(act.at), kind: codeOf(happening), text: tell(happening) });
    }
    if (toldBy(act) >= last) break;
  }
  return { items, next: last < total ? `${last}` : null };
}

export function narrator(sitting: Sitting, viewer: Viewer): (happening: Happening) => string {
  const voice = voiceFor(viewer, (seat) => nameAt(sitting.match, seat));
  const view = viewOf(sitting, viewer);
  return ({ from, event }) => {
    if (from === "game") return sitting.game.narrate(event, sure(view), voice);
    if (event.kind === "AWARDED") {
      const winners = event.winners.length > 0 ? `it goes to ${listOf(event.winners.map(voice.who))}` : "nobody wins";
      return `${TABLE_EVENTS.AWARDED}: ${winners}.`;
    }
    const isStoodIn = event.kind === "TIMED_OUT" && sitting.match.clock?.onTimeout === "STAND_IN";
    const what = `${TABLE_EVENTS[event.kind]}${isStoodIn ? ", so a stand-in made the moves of that turn" : ""}.`;
    return event.seat === null ? what : `${voice.Who(event.seat)} ${what}`;
  };
}

function codeOf({ event }: Happening): string {
  return event.kind.replace(/(?<=[a-z])(?=[A-Z])/g, "_").toUpperCase();
}
