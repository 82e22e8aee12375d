// Writes a data folder in mid-play, which every later release must open and finish (test/storage/fixtures.long.test.ts):
// node scripts/run.js scripts/write-fixture.ts [FOLDER]
import { once } from "node:events";
import { readdir, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import { assertDefined } from "../functions/lib/lists.ts";
import { DAY, timestamp } from "../functions/lib/time.ts";
import { dataPaths } from "../infra/local/database/data-folder.ts";
import { startServer } from "../infra/local/server.ts";
import { version } from "../package.json";

/** The test listens here again. It is below the ports that the system hands out, so it is likely to be free. */
const WEBHOOK_PORT = 24817;

interface Member {
  id: string;
  email: string;
  token: string;
}

interface Match {
  id: string;
  status: string;
  seats: { waiting: boolean; player: { id: string } }[];
  prompt: { id: string; example: string };
}

const folder = process.argv[2] ?? `test/fixtures/${version}`;
const data = join(folder, "data");
await rm(folder, { recursive: true, force: true });
const receiver = createServer((_request, response) => response.end());
await once(receiver.listen(WEBHOOK_PORT, "127.0.0.1"), "listening");
const { url, context, workers, stop } = await startServer({ data, port: 0, rateLimits: false });

/** All is written through the public API, so the folder holds only what a real server's could. */
async function call<Body = { id: string }>(caller: Member | null, request: string, body?: object): Promise<Body> {
  const [method, path] = request.split(" ");
  const response = await fetch(url + path, {
    method,
    headers: { "Content-Type": "application/json", ...(caller && { Authorization: `Bearer ${caller.token}` }) },
    body: method === "GET" ? undefined : JSON.stringify(body ?? {}),
  });
  const text = await response.text();
  if (!response.ok) throw new Error(`${request}: ${text}`);
  return JSON.parse(text || "null");
}

async function newestMail(to: string): Promise<{ subject: string; replyTo: string }> {
  type Mailbox = { items: { subject: string; replyTo: string }[] };
  return assertDefined((await call<Mailbox>(null, `GET /dev/mail?to=${to}`)).items.at(-1));
}

const members: Member[] = [];

async function signUp(name: string): Promise<Member> {
  const email = `${name.toLowerCase()}@example.org`;
  await call(null, "POST /v1/sign-in", { email });
  const code = (await newestMail(email)).subject.slice(0, 8);
  type Session = { token: string; player: { id: string } };
  const { token, player } = await call<Session>(null, "POST /v1/sessions", { email, code, name });
  members.push({ id: player.id, email, token });
  return assertDefined(members.at(-1));
}

const memberOf = (id: string | undefined): Member => assertDefined(members.find((member) => member.id === id));

async function playExamples(viewer: Member, id: string, moves: number): Promise<void> {
  for (let made = 0; made < moves; made++) {
    const { seats, status } = await call<Match>(viewer, `GET /v1/matches/${id}`);
    if (status !== "ACTIVE") return;
    const mover = memberOf(seats.find(({ waiting }) => waiting)?.player.id);
    const { prompt } = await call<Match>(mover, `GET /v1/matches/${id}`);
    await call(mover, `POST /v1/matches/${id}/moves`, { prompt: prompt.id, text: prompt.example });
  }
}

const players = [await signUp("North"), await signUp("East"), await signUp("South"), await signUp("West")];
const [host, rival] = [assertDefined(players[0]), assertDefined(players[1])];
const oneRound = { maxRounds: 1, spectators: true };

async function startMatch(setting: object, guests: Member[], moves: number): Promise<string> {
  const { id } = await call(host, "POST /v1/matches", {
    ...setting,
    opponents: guests.map(({ id }) => ({ player: id })),
  });
  for (const guest of guests) await call(guest, `POST /v1/matches/${id}/join`);
  await playExamples(host, id, moves);
  return id;
}

async function createTournament(name: string, setting: object): Promise<string> {
  const startsAt = timestamp(context.now() + 7 * DAY);
  return (await call(host, "POST /v1/tournaments", { name, game: "berwick", options: oneRound, startsAt, ...setting }))
    .id;
}

/** One table of the first round has its result, and the other is in mid-play. */
async function inFirstRound(name: string, setting: object): Promise<string> {
  const id = await createTournament(name, { ...setting, registration: { open: true } });
  for (const player of players) await call(player, `POST /v1/tournaments/${id}/join`);
  await call(host, `POST /v1/tournaments/${id}/start`);
  await workers.settle();
  type Pairings = { items: { match: string; players: string[] }[] };
  const { items } = await call<Pairings>(host, `GET /v1/tournaments/${id}/pairings?round=1`);
  for (const { match, players } of items) await playExamples(memberOf(players[0]), match, 3);
  const decided = assertDefined(items[0]);
  await call(memberOf(decided.players[0]), `POST /v1/matches/${decided.match}/moves`, { text: "resign" });
  await workers.settle();
  return id;
}

const tournaments = {
  // The round ends before a turn would.
  withDeadline: await inFirstRound("The Short Cup", {
    format: "SWISS",
    rounds: 2,
    clock: { perTurn: "P7D" },
    schedule: { roundLasts: "P5D" },
  }),
  paused: await inFirstRound("The Paused Cup", { format: "SINGLE_ELIMINATION" }),
  roundRobin: await inFirstRound("The League", { format: "ROUND_ROBIN" }),
  registering: await createTournament("The Next Cup", { format: "SWISS", rounds: 1 }),
};
await call(host, `POST /v1/tournaments/${tournaments.paused}/pause`, { reason: "The holidays" });

const invitee = await signUp("Invitee");
const roster = `Name,Email\nIda Invitee,${invitee.email}`;
await call(host, `POST /v1/tournaments/${tournaments.registering}/entrants`, { roster });

const invited = "newcomer@example.org";
const invitation = {
  email: invited,
  match: (await call(host, "POST /v1/matches", { game: "berwick", opponents: [{ email: invited }] })).id,
};

const finished = await startMatch({ game: "berwick", options: { ...oneRound, rated: true } }, [rival], Infinity);
const matches = {
  berwick: await startMatch({ game: "berwick", options: { ...oneRound, rated: true } }, [rival], 3),
  walton: await startMatch({ game: "walton", options: oneRound, clock: { bank: "P7D" } }, players.slice(1, 3), 6),
  suspects: await startMatch({ game: "suspects", options: { pack: "practice" } }, [rival], 8),
};
const notes = { match: matches.walton, text: "Not the cook.\nAsk Łukasz about the revolver." };
await call(host, `PUT /v1/matches/${notes.match}/notes`, { text: notes.text });

const correspondent = await signUp("Correspondent");
const { id: byMail } = await call(correspondent, "POST /v1/matches", {
  game: "berwick",
  opponents: [{ player: rival.id }],
});
await call(rival, `POST /v1/matches/${byMail}/join`);
await workers.settle();
const { subject, replyTo } = await newestMail(correspondent.email);
const { prompt } = await call<Match>(correspondent, `GET /v1/matches/${byMail}`);
const letter = { match: byMail, to: correspondent.email, subject, replyTo, prompt: prompt.id, example: prompt.example };

const personal = await call<{ token: string }>(host, "POST /v1/tokens", { name: "Script", scopes: ["read", "play"] });
const { calendarUrl } = await call<{ calendarUrl: string }>(host, "POST /v1/me/calendar");
// Its owner plays in nothing, so that it is called only when a test is listening.
const subscriber = await signUp("Subscriber");
const webhook = await call(subscriber, "POST /v1/endpoints", { url: `http://127.0.0.1:${WEBHOOK_PORT}/hook` });

await workers.settle();
const record = await call(host, `GET /v1/matches/${finished}/export`);
const ratings = await call(null, `GET /v1/players/${host.id}/ratings`);
// The last move is left with its work undone, as a stop at the wrong moment would leave it.
await workers.stop();
await playExamples(host, matches.berwick, 1);
await stop();
receiver.close();

const { tables } = dataPaths(data);
const level = new ClassicLevel(tables);
await level.compactRange("", "~");
await level.close();
const logsAndLocks = (await readdir(tables)).filter((name) => /^LO(G|CK)/.test(name)).map((name) => join(tables, name));
await Promise.all([...logsAndLocks, join(data, "sandbox-mail")].map((path) => rm(path)));

const contents = {
  writtenAt: timestamp(context.now()),
  players,
  invitee,
  correspondent,
  subscriber,
  personalToken: personal.token,
  calendarPath: new URL(calendarUrl).pathname,
  webhook,
  matches,
  finished,
  ratings,
  invitation,
  notes,
  letter,
  tournaments,
};
await writeFile(join(folder, "contents.json"), `${JSON.stringify(contents, null, 2)}\n`);
await writeFile(join(folder, "export.json"), `${JSON.stringify(record)}\n`);
console.log(`Wrote ${folder}.`);
