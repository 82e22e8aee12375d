import { Settings } from "luxon";
import { describe, expect, it, onTestFinished } from "vitest";
import { DAY, HOUR, timestamp } from "../../functions/lib/time.ts";
import { deadlineFor, forecast, longestMatch, roundDates } from "../../functions/tournaments/model/schedule.ts";

const zone = "Europe/Berlin";
const weekly = (start, more = {}) => ({ kind: "REGULAR", zone, start, every: "P1W", ...more });
const listed = (...dates) => ({ kind: "LISTED", zone, dates });
const utc = (time) => timestamp(time).slice(0, 16);
const openings = (schedule, rounds) => roundDates(schedule, rounds).map(({ opensAt }) => utc(opensAt));

describe("round dates", () => {
  it.each(["2027-03-21T23:55", "2027-03-21 23:55", "2027-03-21T22:55:00Z"])("hold weekly from %s all year", (start) => {
    const berlin = new Intl.DateTimeFormat("en-GB", {
      timeZone: zone,
      weekday: "short",
      hour: "2-digit",
      minute: "2-digit",
    });
    const times = roundDates(weekly(start), 40).flatMap(({ opensAt, deadline }) => [opensAt, deadline]);
    expect(new Set(times.map((time) => berlin.format(time)))).toEqual(new Set(["Sun 23:55"]));
  });

  it("read 02:30 on the day that lacks it as 03:30, that week only", () => {
    expect(openings(weekly("2027-03-21T02:30"), 3)).toEqual([
      "2027-03-21T01:30",
      "2027-03-28T01:30",
      "2027-04-04T00:30",
    ]);
    expect(openings(weekly("2027-03-28T02:30"), 2)).toEqual(["2027-03-28T01:30", "2027-04-04T00:30"]);
  });

  it.each(["2027-01-01", "2027-07-01"])("read a 02:30 that comes twice as the first, when asked on %s", (today) => {
    const { now } = Settings;
    onTestFinished(() => {
      Settings.now = now;
    });
    Settings.now = () => Date.parse(today);
    Settings.resetCaches();
    expect(openings(listed("2027-10-31T02:30"), 1)).toEqual(["2027-10-31T00:30"]);
  });

  it("count hours as they pass, and months from the start", () => {
    expect(openings(weekly("2027-03-27T12:00", { every: "PT24H" }), 2)[1]).toBe("2027-03-28T11:00");
    expect(openings(weekly("2027-01-31T12:00", { every: "P1M" }), 3).slice(1)).toEqual([
      "2027-02-28T11:00",
      "2027-03-31T10:00",
    ]);
  });

  it("let rounds that share a date run to the next", () => {
    const dates = roundDates(listed("2027-01-01", "2027-01-01", "2027-02-01"), 2);
    expect(dates.map(({ deadline }) => utc(deadline))).toEqual(["2027-01-31T23:00", "2027-01-31T23:00"]);
  });

  it("keep a late round's deadline, unless most of its time has gone", () => {
    const deadline = (opened) => utc(deadlineFor(weekly("2027-01-01T12:00Z"), 1, Date.parse(opened)));
    expect(deadline("2027-01-08T12:01Z")).toBe("2027-01-15T12:00");
    expect(deadline("2027-01-13T12:00Z")).toBe("2027-01-20T12:00");
  });

  it("count an undated round's deadline from its opening", () => {
    expect(deadlineFor({ kind: "WHEN_READY", zone, start: "2027-01-01", roundLasts: "P2D" }, 3, 0)).toBe(2 * DAY);
  });

  it.each([
    [weekly("2027-01-01", { zone: "Berlin" }), 'not "Berlin"'],
    [weekly("01/02/2027"), "written like 2027-03-14T19:30"],
    [weekly("2027-02-30"), "a real one"],
    [weekly("2027-01-01", { every: "P0D" }), "more than nothing"],
    [weekly("2027-01-01", { every: "P999999Y" }), "past the year 9999"],
    [listed("2027-01-01"), "2 rounds, but the schedule lists 1 date"],
    [listed("2027-02-01", "2027-01-01"), "2027-01-01 follows 2027-02-01"],
  ])("refuse %j", (schedule, cause) => {
    expect(() => roundDates(schedule, 2)).toThrow(cause);
  });
});

describe("the forecast", () => {
  const start = "2027-01-01T12:00Z";
  const daysToEnd = ({ endsBy }) => (endsBy - Date.parse(start)) / DAY;

  it("takes the tighter of a clock's limits", () => {
    expect(longestMatch({ perTurn: DAY }, 20, 2)).toBe(20 * DAY);
    expect(longestMatch({ perTurn: DAY, bank: 3 * DAY, increment: 6 * HOUR }, 20, 2)).toBe(11 * DAY);
    expect(longestMatch({}, 20, 2)).toBe(Infinity);
  });

  it("warns when the clock cannot fit a round", () => {
    const foreseen = forecast(weekly(start), 3, 11 * DAY);
    expect(daysToEnd(foreseen)).toBe(21);
    expect(foreseen.warnings).toEqual([
      expect.stringContaining("Round 1 lasts 7 days, but the clock lets a match take 11 days"),
    ]);
  });

  it("ends with the last match where the clock fits", () => {
    expect(forecast(weekly(start), 3, 5 * DAY)).toEqual({ endsBy: Date.parse(start) + 19 * DAY, warnings: [] });
  });

  it("adds up rounds that wait for one another, but not those that overlap", () => {
    expect(daysToEnd(forecast({ kind: "WHEN_READY", zone, start }, 4, 5 * DAY))).toBe(20);
    expect(daysToEnd(forecast(weekly(start, { roundLasts: "P10D" }), 3, Infinity))).toBe(30);
    expect(daysToEnd(forecast(weekly(start, { roundLasts: "P10D" }), 3, Infinity, true))).toBe(24);
  });

  it("says so when nothing bounds the event", () => {
    expect(forecast({ kind: "WHEN_READY", zone, start }, 4, Infinity)).toEqual({
      warnings: [expect.stringContaining("for ever")],
    });
  });
});
