import { expect, it } from "vitest";
import { erasePlayerFromTournaments } from "../../functions/tournaments/worker/account-changes.ts";
import { storedText } from "../account/support.ts";
import { subjects } from "../notifications/support.ts";
import { sharedServer } from "../support/server.ts";
import { entered, inDays, invited, rosterOf, signInMany, started } from "./club.ts";

const server = sharedServer();

it("reads a roster's own bytes, reports its bad rows, and invites nobody twice or on a dry run", async () => {
  const event = await invited(server, 0);
  const sheet = "Club night\n\nE-Mail;NAME\nzoe@example.org;Zoë\nnot an address;Bob\nZOE@example.org;Zoë\n";
  const upload = async (body, query = "") => {
    const request = { token: event.organiser.token, headers: { "Content-Type": "text/csv" }, body };
    return (await server.rest("POST", `/v1/tournaments/${event.id}/entrants${query}`, request)).body;
  };
  const read = { items: [{ name: "Zoë", email: "zoe@example.org" }], problems: [{ row: 5 }, { row: 6 }] };
  expect(await upload(Buffer.from(sheet, "latin1"), "?dryRun=true")).toMatchObject({ ...read, added: 1 });
  expect(await event.statuses()).toEqual([]);
  expect(await upload(Buffer.from(`\uFEFF${sheet}`, "utf16le"))).toMatchObject({ ...read, added: 1 });
  expect(await upload(sheet)).toMatchObject({ ...read, added: 0 });
  expect((await server.mail("zoe@example.org")).map(({ subject }) => subject)).toEqual(["The Cup: you are invited"]);

  const zoe = await server.signIn({ email: "zoe@example.org" });
  expect((await zoe.call("tournaments")).items).toMatchObject([{ id: event.id, me: { status: "INVITED" } }]);
  expect(await event.list("tournamentEntrants")).toEqual([]);
  await zoe.call("joinTournament", { id: event.id });
  expect(await event.list("tournamentEntrants")).toMatchObject([{ name: "Zoë", email: null }]);
  expect(await event.list("tournamentEntrants", {}, event.organiser)).toMatchObject([{ email: "zoe@example.org" }]);
  const { token } = await event.organiser.call("createToken", { name: "Reader", scopes: ["read"] });
  expect(await event.list("tournamentEntrants", {}, server.caller(token))).toMatchObject([{ email: null }]);
  expect(await storedText(server, "directory", "journal")).not.toMatch(/zoe@|Zoë|The Cup/);
});

it("reminds those who have not accepted, drops them at the start, and does not write to one who blocked the organiser", async () => {
  const event = await invited(server, 3);
  const [one, two, silent] = event.players;
  const blocker = await server.signIn();
  await blocker.call("blockPlayer", { id: event.organiser.id });
  await event.asOrganiser("importRoster", { roster: rosterOf([blocker]) });
  for (const player of [one, two]) await player.call("joinTournament", { id: event.id });
  await server.advance("PT13H");
  await server.advance("PT11H");
  expect(await subjects(silent)).toEqual(["The Cup: you are invited", "The Cup: will you play?"]);
  expect(await subjects(blocker)).toEqual([]);
  expect(await event.statuses()).toEqual(["ENTERED", "ENTERED", "DROPPED", "DROPPED"]);
  expect(await event.refusal("joinTournament", {}, silent)).toMatchObject({ code: "FORBIDDEN" });
});

it("opens on time, queues those past the cap, and gives the places of those who do not check in to those who do", async () => {
  const registration = { open: true, capacity: 2, opensAt: await inDays(server, 0.25), checkIn: "PT6H" };
  const event = await invited(server, 0, { registration });
  const players = await signInMany(server, 5);
  const { id } = event;
  expect((await event.refusal("joinTournament", {}, players[0])).detail).toContain("Registration opens on");
  await server.advance("PT7H");
  for (const player of players) await player.call("joinTournament", { id });
  await players[0].call("leaveTournament", { id });
  expect(await event.statuses()).toEqual(["DECLINED", "ENTERED", "ENTERED", "WAITING", "WAITING"]);
  expect((await event.refusal("checkIn", {}, players[1])).detail).toContain("Check-in opens on");

  await server.advance("PT12H");
  for (const player of [players[1], players[4]]) await player.call("checkIn", { id });
  await server.advance("PT5H");
  expect(await event.statuses()).toEqual(["DECLINED", "ENTERED", "DROPPED", "DROPPED", "ENTERED"]);
  expect(await subjects(players[2])).toEqual(
    ["you have a place", "check in", "started without you"].map((words) => `The Cup: ${words}`),
  );
});

it("gives the last places to exactly as many as there is room for, when all ask at once", async () => {
  const event = await invited(server, 0, { registration: { open: true, capacity: 3 } });
  await Promise.all((await signInMany(server, 6)).map((player) => player.call("joinTournament", { id: event.id })));
  expect((await event.see()).registration).toMatchObject({ entered: 3, waiting: 3 });
  await event.asOrganiser("updateTournament", { registration: { capacity: 5 } });
  expect((await event.asOrganiser("cancelTournament")).registration).toMatchObject({ entered: 5, waiting: 1 });
});

it("moves its start when told to, and is called off if too few have entered by then", async () => {
  const event = await entered(server, 1);
  await event.asOrganiser("updateTournament", { startsAt: await inDays(server, 2) });
  await server.advance("P1D");
  expect((await event.see()).status).toBe("REGISTRATION");
  await server.advance("P1D");
  expect((await event.see()).status).toBe("CANCELLED");
  expect((await event.organiser.letters()).at(-1)).toMatchObject({
    subject: "The Cup: called off",
    text: expect.stringContaining("It needed 2 to play, and had 1."),
  });
});

it("tells each organiser once that it is over, whether or not they played", async () => {
  const event = await started(server, 2, { rounds: 1 });
  await event.asOrganiser("addOrganiser", { player: event.players[0].id });
  await event.players[0].call("acceptOrganiserInvitation", { id: event.id });
  await event.playOut();
  for (const reader of [event.organiser, event.players[0]]) {
    expect((await subjects(reader)).filter((subject) => subject === "The Cup: final standings")).toHaveLength(1);
  }
});

it.each([
  ["ROUND_ROBIN", []],
  ["SINGLE_ELIMINATION", [expect.stringContaining("up to 2 for 4 entrants, and not the 3 asked for")]],
])(
  "lets the field decide the rounds of %s, and warns only if they are not those asked for",
  async (format, warnings) => {
    const { created } = await invited(server, 0, { format, rounds: 3, registration: { capacity: 4 } });
    expect(created.forecast.warnings).toEqual(warnings);
  },
);

it("gives the same tournament for the same key, and refuses the key for another", async () => {
  const organiser = await server.signIn();
  const request = { name: "Twice", game: "berwick", format: "SWISS", startsAt: "2099-01-01", idempotencyKey: "k" };
  const { id } = await organiser.call("createTournament", request);
  expect((await organiser.through("GraphQL").call("createTournament", request)).id).toBe(id);
  expect(await organiser.problem("createTournament", { ...request, name: "Other" })).toMatchObject({
    code: "IDEMPOTENCY_KEY_REUSED",
  });
});

it.each([
  [{ game: "walton" }, "can be TABLES or HAND_PICKED"],
  [{ format: "ROUND_ROBIN", rules: { reset: true } }, "ROUND_ROBIN has no reset"],
  [{ format: "ROUND_ROBIN", rounds: 0 }, "from 1 to 40"],
  [{ startsAt: "2001-01-01T00:00:00Z" }, "must be later than now"],
  [{ startsAt: "soon" }, "written like"],
  [{ name: " " }, "must not be empty"],
  [{ name: "x".repeat(101) }, "limited to 100 characters"],
  [{ schedule: { timeZone: "Mars/Olympus" } }, "Europe/Berlin"],
  [{ schedule: { every: "P1D", dates: [] } }, "only one of every and dates"],
  [{ schedule: { every: "P9000Y" } }, "past the year 9999"],
  [{ schedule: { roundsAtOnce: 2 } }, "only one round open"],
  [{ rounds: 3, schedule: { dates: ["2099-02-01"] } }, "lists 2 dates"],
  [{ registration: { capacity: 2001 } }, "from 2 to 2000"],
  [{ format: "ROUND_ROBIN", registration: { capacity: 300 } }, "limited to 48000"],
  [{ format: "ROUND_ROBIN", registration: { closesAt: "2099-02-01" } }, "cannot close after it"],
  [{ options: { firstInvestigator: 1 } }, "share out the first move"],
  [{ game: "suspects", format: "SHARED_CASE", rounds: 2 }, "a case of its own"],
])("refuses %j with the cause", async (request, cause) => {
  const organiser = await server.signIn();
  const usual = { name: "The Cup", game: "berwick", format: "SWISS", startsAt: "2099-01-01" };
  expect(await organiser.problem("createTournament", { ...usual, ...request })).toMatchObject({
    code: "INVALID_INPUT",
    detail: expect.stringContaining(cause),
  });
});

it("erases a player's name and address from all that it shows, and keeps their results", async () => {
  const event = await started(server, 2, { rounds: 2 });
  const { context } = server.running();
  const [, gone] = event.players;
  expect((await gone.call("tournaments")).items).toMatchObject([{ id: event.id, me: { name: gone.name } }]);
  await erasePlayerFromTournaments(context, gone.id);
  const lists = [
    await event.standings(),
    await event.pairings(),
    await event.log(),
    await event.list("tournamentEntrants", {}, event.organiser),
  ];
  expect(lists[0]).toMatchObject([{ points: 1 }, { competitor: { name: "Former player" }, forfeits: 1 }]);
  expect(JSON.stringify(lists)).not.toMatch(new RegExp(`${gone.name}\\b|${gone.email}`));
  expect((await gone.call("tournaments")).items).toEqual([]);
});
