import { chanceFrom } from "../../../functions/games/core/chance.ts";
import { MINUTE } from "../../../functions/lib/time.ts";
import { receiveMail } from "../../../functions/mail/replies/receive.ts";
import { findOrCreateAccount, saveAccountName } from "../../../functions/players/accounts.ts";
import { issueSessionToken } from "../../../functions/players/tokens/authenticate.ts";
import { CLIENTS } from "../../support/mime.ts";
import { openLivePage, openPollingPage } from "./pages.ts";

/**
 * Plays one match from invitation to result at a minute a move, `by` the "web" client, by "polling" or by "reply". A
 * player opens the page from each letter and closes it when their turn is over, unless it `staysOpen`.
 */
export async function playMatch({ server, meter, clock }, { game: name, seats, by, staysOpen = false }, seed) {
  const { context, workers, url } = server;
  const game = context.games.get(name);
  const unseen = (work) => meter.weighing(0, work);

  async function call({ token }, path, json = undefined, method = "POST") {
    const response = await fetch(url + path, {
      headers: token ? { Authorization: `Bearer ${token}` } : {},
      ...(json && { method, body: JSON.stringify(json) }),
    });
    const text = await response.text();
    if (!response.ok && !path.endsWith("/notebook")) throw new Error(`${path}: ${text}`);
    meter.add("requests");
    meter.add("apiRequests");
    meter.add("bytesOut", Buffer.byteLength(text));
    await workers.quiet();
    return JSON.parse(text || "null");
  }

  async function enrol(seat) {
    const email = `${name}-${by}-${staysOpen}-${seed}-${seat}@example.org`;
    const account = await findOrCreateAccount(context, email);
    await saveAccountName(context, { ...account, name: `Player ${seat + 1}` });
    return { email, token: await issueSessionToken(context, account.id, context.random(32)) };
  }

  const mailTo = ({ email }) => unseen(async () => (await call({}, `/dev/mail?to=${email}`)).items);
  const players = await unseen(() => Promise.all(Array.from({ length: seats }, (_, seat) => enrol(seat))));
  await unseen(() => call({}, "/dev/seed", { seed }));
  const opponents = players.slice(1).map(({ email }) => ({ email }));
  if (by !== "reply") await call(players[0], "/v1/games");
  const { id } = await call(players[0], "/v1/matches", { game: name, opponents });
  const path = `/v1/matches/${id}`;

  const pages = new Map();

  async function visit(player) {
    if (!staysOpen) for (const other of pages.keys()) if (other !== player) await leave(other);
    const open = by === "web" ? openLivePage : openPollingPage;
    const asPlayer = (...request) => call(player, ...request);
    if (!pages.has(player)) pages.set(player, await open({ server, meter }, asPlayer, player, { id, game: name }));
    return pages.get(player);
  }

  async function leave(player) {
    await pages.get(player)?.close();
    pages.delete(player);
  }

  async function onEveryPage(act) {
    for (const page of pages.values()) await act(page);
  }

  async function reply(player, text) {
    const letter = (await mailTo(player)).findLast(({ replyTo }) => replyTo);
    const raw = Buffer.from(await unseen(() => CLIENTS.iPhone(letter, text)));
    meter.add("replies");
    meter.add("replyBytes", raw.length);
    const outcome = await receiveMail(context, raw);
    if (outcome !== "PLAYED") throw new Error(`"${text}" was ${outcome}.`);
    await workers.quiet();
  }

  if (by !== "reply") await visit(players[0]);
  for (const player of players.slice(1)) {
    if (by === "reply") await reply(player, "accept");
    else await (await visit(player)).write("join", {});
    await onEveryPage((page) => page.hear());
  }

  for (let [seat, moves] = [0, 0]; ; ) {
    const player = players[seat];
    const { status, prompt, view, seats: seatStates } = await unseen(() => call(player, path));
    if (status !== "ACTIVE") break;
    if (!prompt) {
      seat = seatStates.findIndex(({ waiting }) => waiting);
      continue;
    }
    const manner = { strength: "MEDIUM", mayAccuse: true, chance: chanceFrom(`${seed}/${moves++}`) };
    const text = await unseen(() => (game.bot ? game.formatMove(game.bot(view, manner)) : prompt.example));
    meter.add("moves");
    clock.skipped += MINUTE;
    if (by === "reply") {
      await reply(player, text);
      continue;
    }
    const page = await visit(player);
    await onEveryPage((each) => each.passMinute());
    await page.move({ prompt: prompt.id, text });
    await onEveryPage((each) => each.hear());
  }

  if (!staysOpen) for (const player of players) await leave(player);
  for (const player of players) {
    if (by !== "reply") await visit(player).then(() => leave(player));
    for (const { text, html } of await mailTo(player)) {
      meter.add("mails");
      meter.add("mailBytes", Buffer.byteLength(text + html));
    }
  }
}
