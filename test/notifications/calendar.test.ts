import ICAL from "ical.js";
import { expect, it } from "vitest";
import { http } from "../support/apis.ts";
import { sharedServer } from "../support/server.ts";
import { FROZEN_CLOCK, matchWaitingOn } from "./support.ts";

const server = sharedServer({}, FROZEN_CLOCK);

it("serves the deadlines of open turns as a calendar, until its URL is replaced or deleted", async () => {
  const player = await server.signIn();
  const [open, answered] = [await matchWaitingOn(server, player), await matchWaitingOn(server, player)];
  await answered.play();
  const { calendarUrl } = await player.call("createCalendar");
  const { body, headers } = await http(calendarUrl);
  const events = new ICAL.Component(ICAL.parse(body)).getAllSubcomponents("vevent").map((each) => new ICAL.Event(each));
  expect(events.map(({ uid, startDate }) => [uid, startDate.toJSDate().toISOString()])).toEqual([
    [expect.stringContaining(open.matchId), (await open.see()).seats[0].deadline],
  ]);
  expect((await http(calendarUrl, { headers: { "If-None-Match": headers.etag } })).status).toBe(304);

  const replaced = await player.through("GraphQL").call("createCalendar");
  expect([(await http(calendarUrl)).status, (await http(replaced.calendarUrl)).status]).toEqual([404, 200]);
  await player.call("deleteCalendar");
  expect((await http(replaced.calendarUrl)).status).toBe(404);
});

it("names nobody else in the calendar of someone who plays alone", async () => {
  const player = await server.signIn({ game: "suspects" });
  const { id } = await player.call("createMatch", { game: "suspects", clock: { perTurn: "P1D" } });
  await server.settle();
  const { body } = await http((await player.call("createCalendar")).calendarUrl);
  const event = new ICAL.Event(new ICAL.Component(ICAL.parse(body)).getFirstSubcomponent("vevent"));
  expect(event.description).toBe(`${server.url()}/#/matches/${id}`);
});
