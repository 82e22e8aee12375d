import fc from "fast-check";
import { expect, it } from "vitest";
import {
  afterQuietHours,
  deadlineAfter,
  isTimeZone,
  nextDaily,
  runningTime,
} from "../../functions/clocks/running-time.ts";
import { DAY, HOUR } from "../../functions/lib/time.ts";

const at = Date.parse;
const BERLIN = "Europe/Berlin";
const weekends = { weekendsIn: BERLIN, pauses: [] };

it.each([
  ["an ordinary week", "2026-01-07T12:00+01:00", 5, "2026-01-14T12:00+01:00"],
  ["the change to summer time", "2026-03-25T12:00+01:00", 5, "2026-04-01T12:00+02:00"],
  ["the change to winter time", "2026-10-21T12:00+02:00", 5, "2026-10-28T12:00+01:00"],
  ["a start on Sunday", "2026-01-11T15:00+01:00", 1, "2026-01-13T00:00+01:00"],
  ["time that runs out as Friday ends", "2026-01-09T00:00+01:00", 1, "2026-01-10T00:00+01:00"],
  ["the turn of the year", "2026-12-31T12:00+01:00", 10, "2027-01-14T12:00+01:00"],
])("skips weekends across %s", (_, start, days, end) => {
  expect(deadlineAfter(at(start), days * DAY, weekends)).toBe(at(end));
  expect(runningTime(at(start), at(end), weekends)).toBe(days * DAY);
});

it("counts a weekend inside a vacation once", () => {
  const pauses = [{ from: at("2026-01-09T00:00+01:00"), to: at("2026-01-13T00:00+01:00") }];
  expect(deadlineAfter(at("2026-01-08T12:00+01:00"), DAY, { ...weekends, pauses })).toBe(at("2026-01-13T12:00+01:00"));
});

it("never runs out behind an endless pause", () => {
  expect(deadlineAfter(0, DAY, { ...weekends, pauses: [{ from: HOUR, to: Infinity }] })).toBe(Infinity);
});

it("agrees with counting hour by hour, whatever the pauses", () => {
  const hour = fc.integer({ min: 0, max: 400 }).map((hours) => at("2026-03-20T00:00Z") + hours * HOUR);
  const stops = fc.array(fc.record({ from: hour, to: hour }), { maxLength: 4 });
  const weekday = new Intl.DateTimeFormat("en", { weekday: "short", timeZone: BERLIN });
  const agrees = fc.property(hour, fc.integer({ min: 0, max: 150 }), stops, (start, hours, pauses) => {
    const isStopped = (now) => /^S/.test(weekday.format(now)) || pauses.some(({ from, to }) => from <= now && now < to);
    let end = start;
    for (let left = hours; left > 0; end += HOUR) if (!isStopped(end)) left--;
    expect(deadlineAfter(start, hours * HOUR, { ...weekends, pauses })).toBe(end);
    expect(runningTime(start, end, { ...weekends, pauses })).toBe(hours * HOUR);
  });
  fc.assert(agrees, { seed: 1, numRuns: 60 });
});

it.each([
  ["2026-01-07T21:59+01:00", "22:00", "07:00", "2026-01-07T21:59+01:00"],
  ["2026-01-07T22:00+01:00", "22:00", "07:00", "2026-01-08T07:00+01:00"],
  ["2026-01-08T07:00+01:00", "22:00", "07:00", "2026-01-08T07:00+01:00"],
  ["2026-03-29T01:00+01:00", "22:00", "07:00", "2026-03-29T07:00+02:00"],
  ["2026-01-07T10:00+01:00", "09:00", "17:00", "2026-01-07T17:00+01:00"],
  ["2026-01-07T10:00+01:00", "09:00", "09:00", "2026-01-07T10:00+01:00"],
])("holds %s, with quiet from %s to %s, until %s", (now, from, to, end) => {
  expect(afterQuietHours(at(now), { from, to }, BERLIN)).toBe(at(end));
});

it.each([
  ["later today", "2026-01-07T07:00+01:00", "08:00", "2026-01-07T08:00+01:00"],
  ["tomorrow, when it is that time now", "2026-03-28T08:00+01:00", "08:00", "2026-03-29T08:00+02:00"],
  ["an hour on, when the time is skipped", "2026-03-29T00:00+01:00", "02:30", "2026-03-29T03:30+02:00"],
  ["the first of a doubled time", "2026-10-25T00:00+02:00", "02:30", "2026-10-25T02:30+02:00"],
  ["never the second of a doubled time", "2026-10-25T02:30+02:00", "02:30", "2026-10-26T02:30+01:00"],
])("finds the next daily time: %s", (_, now, time, next) => {
  expect(nextDaily(at(now), time, BERLIN)).toBe(at(next));
});

it("knows time zones by their IANA names alone", () => {
  const zones = [BERLIN, "UTC", "America/Argentina/Buenos_Aires", "Etc/GMT+5"];
  expect([...zones, "", "local", "+01:00", "Mars/Olympus"].filter(isTimeZone)).toEqual(zones);
});

it("throws on a bad zone or time, rather than search for ever", () => {
  expect(() => nextDaily(0, "08:00", "Mars/Olympus")).toThrow(RangeError);
  expect(() => nextDaily(0, "8 o'clock", BERLIN)).toThrow(RangeError);
});
