import type { Context } from "../../functions/context/context.ts";
import { assertDefined } from "../../functions/lib/lists.ts";
import type { MatchResponse } from "../../functions/matches/model/present.ts";
import { createMatch } from "../../functions/matches/setup/create.ts";
import { joinMatch } from "../../functions/matches/setup/invitations.ts";
import { listMatches } from "../../functions/matches/store/match-lists.ts";
import { findOrCreateAccount, saveAccountName } from "../../functions/players/accounts.ts";
import { issueSessionToken } from "../../functions/players/tokens/authenticate.ts";

type Waiting = { mover: SandboxPlayer; match: MatchResponse };

interface SandboxPlayer {
  id: string;
  name: string;
  token: string;
}

/** Seats two players at a match that is under way, and says how to make its next move. */
export async function welcome(running: Context): Promise<string> {
  const context = { ...running, rateLimits: false };
  const one = await signInPlayer(context, "Player One", "one@sandbox.example");
  const two = await signInPlayer(context, "Player Two", "two@sandbox.example");
  const { mover, match } =
    (await findWaiting(context, one)) ?? (await findWaiting(context, two)) ?? (await startMatch(context, one, two));
  const { id, text, example } = assertDefined(match.prompt);
  const url = context.publicUrl;

  return `Poisonpen's sandbox is ready. No mail leaves it.

  Play      ${url}/
  GraphiQL  ${url}/graphql
  REST      ${url}/openapi.json
  Mailbox   ${url}/dev/mail (sign in with any address; its code arrives here)

Two players are signed in, and match ${match.id} is under way.

  ${one.name}  ${one.token}
  ${two.name}  ${two.token}

${mover.name}: ${text}

${curl(`${url}/v1/matches/${match.id}/moves`, { prompt: id, text: example }, mover.token)}
`;
}

/** A command to paste into a POSIX shell. */
function curl(url: string, body: object, token: string): string {
  const quoted = `'${JSON.stringify(body).replaceAll("'", `'\\''`)}'`;
  const headers = [`-H "Authorization: Bearer ${token}"`, `-H 'Content-Type: application/json' -d ${quoted}`];
  return [`curl ${url}`, ...headers].join(" \\\n  ");
}

async function signInPlayer(context: Context, name: string, address: string): Promise<SandboxPlayer> {
  const account = await findOrCreateAccount(context, address);
  await saveAccountName(context, { ...account, name });
  return { id: account.id, name, token: await issueSessionToken(context, account.id, context.random(32)) };
}

async function findWaiting(context: Context, mover: SandboxPlayer): Promise<Waiting | undefined> {
  const { items } = await listMatches(context, Promise.resolve(mover.id), true, { limit: 10 });
  const match = items.find(({ prompt }) => prompt);
  return match && { mover, match };
}

async function startMatch(context: Context, host: SandboxPlayer, mover: SandboxPlayer): Promise<Waiting> {
  const { id } = await createMatch(context, Promise.resolve(host.id), {
    game: "berwick",
    opponents: [{ player: mover.id }],
  });
  return { mover, match: await joinMatch(context, Promise.resolve(mover.id), id) };
}
