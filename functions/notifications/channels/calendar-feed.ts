import ical, { ICalEventTransparency } from "ical-generator";
import { HOUR, SECOND } from "../../lib/time.ts";
import { oneLine } from "./request.ts";

export interface CalendarEntry {
  /** Stays the same when the entry moves, so that a calendar moves it too. */
  uid: string;
  title: string;
  description: string;
  url: string;
  at: number;
  /** Without one, the entry is an instant. */
  end?: number;
}

/** RFC 5545 (3.6) wants at least one component, and a time zone is one that no calendar shows. */
const UTC_ZONE = [
  "BEGIN:VTIMEZONE",
  "TZID:UTC",
  "BEGIN:STANDARD",
  "DTSTART:19700101T000000",
  "TZOFFSETFROM:+0000",
  "TZOFFSETTO:+0000",
  "END:STANDARD",
  "END:VTIMEZONE",
].join("\r\n");

/** The same entries give the same bytes, in whatever order they come, so an ETag can be a hash of them. */
export function calendarFeed(name: string, entries: readonly CalendarEntry[]): string {
  const calendar = ical({
    // The library escapes neither the name nor an id.
    name: oneLine(name).replace(/[\\;,]/g, "\\$&"),
    prodId: { company: "Poisonpen", product: "Deadlines", language: "EN" },
    ttl: HOUR / SECOND,
    events: entries.toSorted(byTime).map(({ uid, title, description, url, at, end }) => ({
      id: oneLine(uid),
      summary: oneLine(title),
      description: description.split("\n").map(oneLine).join("\n"),
      url,
      start: new Date(at),
      end: end === undefined ? null : new Date(end),
      stamp: new Date(at),
      transparency: ICalEventTransparency.TRANSPARENT,
    })),
  });
  const text = `${calendar.toString()}\r\n`;
  return entries.length > 0 ? text : text.replace(/END:VCALENDAR\r\n$/, `${UTC_ZONE}\r\n$&`);
}

function byTime(one: CalendarEntry, other: CalendarEntry): number {
  return one.at - other.at || (one.uid < other.uid ? -1 : 1);
}
