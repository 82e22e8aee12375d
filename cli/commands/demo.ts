import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import type { Game } from "../../functions/games/core/game.ts";
import { NEWEST_GAMES } from "../../functions/games/index.ts";
import { assertDefined } from "../../functions/lib/lists.ts";
import { joinWords } from "../../functions/lib/words.ts";
import type { MatchResponse } from "../../functions/matches/model/present.ts";
import { CliError } from "../../infra/common/cli-error.ts";
import type { Received } from "../../infra/local/sandbox.ts";
import { startServer } from "../../infra/local/server.ts";

/** A GET, or a POST when it has a body. */
type CallApi = <Body>(path: string, body?: object) => Promise<Body>;

const NAMES = ["Player One", "Player Two", "Player Three", "Player Four", "Player Five", "Player Six"];

/** Plays a whole match over HTTP on a sandbox of its own, and prints each move and each mail. */
export async function demo(args: string[]): Promise<void> {
  const { game } = parseArgs({ args, options: { game: { type: "string", default: "berwick" } } }).values;
  const chosen = NEWEST_GAMES.find(({ name }) => name === game);
  const names = NEWEST_GAMES.map(({ name }) => name);
  if (!chosen) throw new CliError(`--game must be ${joinWords(names, "or")}.`);

  const data = await mkdtemp(join(tmpdir(), "poisonpen-demo-"));
  const server = await startServer({ data, port: 0, rateLimits: false });
  try {
    await playMatch(server.url, chosen);
  } finally {
    await server.stop();
    await rm(data, { recursive: true });
  }
}

async function playMatch(url: string, { name: game, seats: { min }, demo }: Game): Promise<void> {
  const { seats = min, options = {} } = demo ?? {};
  const anonymous = apiAt(url);
  const mail = async (): Promise<Received[]> => (await anonymous<{ items: Received[] }>("/dev/mail")).items;
  const addresses = NAMES.slice(0, seats).map((name) => `${name.replace("Player ", "").toLowerCase()}@demo.example`);

  const players: CallApi[] = [];
  for (const [seat, email] of addresses.entries()) {
    await anonymous("/v1/sign-in", { email });
    const code = (await mail()).at(-1)?.subject.slice(0, 8);
    players.push(
      apiAt(url, (await anonymous<{ token: string }>("/v1/sessions", { email, code, name: NAMES[seat] })).token),
    );
  }

  let read = (await mail()).length;
  async function printNewMail(): Promise<void> {
    const arrived = (await mail()).slice(read);
    read += arrived.length;
    for (const { to, subject, text } of arrived)
      console.log(`\n${`To: ${to}\nSubject: ${subject}\n\n${text}`.replace(/^/gm, "  | ")}\n`);
  }

  const host = assertDefined(players[0]);
  const opponents = addresses.slice(1).map((email) => ({ email }));
  await anonymous("/dev/seed", { seed: "demo" });
  let match = await host<MatchResponse>("/v1/matches", { game, opponents, options });
  const path = `/v1/matches/${match.id}`;
  await printNewMail();
  for (const player of players.slice(1)) match = await player(`${path}/join`, {});

  while (match.status === "ACTIVE") {
    await printNewMail();
    // The player who just moved goes on for as long as they have a prompt.
    const seat = match.prompt ? assertDefined(match.mySeat) : match.seats.findIndex(({ waiting }) => waiting);
    const player = assertDefined(players[seat]);
    const seen = await player<MatchResponse>(path);
    const prompt = assertDefined(seen.prompt);
    for (const text of demo?.moves(assertDefined(seen.view), prompt, seat) ?? [prompt.example]) {
      console.log(`${NAMES[seat]} > ${text}`);
      match = await player(`${path}/moves`, { prompt: prompt.id, text });
    }
  }
  await printNewMail();
}

function apiAt(url: string, token?: string): CallApi {
  return async (path, body) => {
    const response = await fetch(url + path, {
      headers: token ? { Authorization: `Bearer ${token}` } : {},
      ...(body && { method: "POST", body: JSON.stringify(body) }),
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`${path} answered ${response.status}: ${text}`);
    return JSON.parse(text || "null");
  };
}
