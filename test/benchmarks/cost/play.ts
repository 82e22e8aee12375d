import { chanceFrom } from "../../../functions/games/core/chance.ts";
import { MINUTE } from "../../../functions/lib/time.ts";
import { receiveMail } from "../../../functions/mail/replies/receive.ts";
import { findOrCreateAccount, saveAccountName } from "../../../functions/players/accounts.ts";
import { issueSessionToken } from "../../../functions/players/tokens/authenticate.ts";
import { CLIENTS } from "../../support/mime.ts";

/** The web client's page, script, styles and icon, of which a returning browser is told that they have not changed. */
const FILES = 4;
/** The web client reads an open match again after 0.7 s, and then ever less often: so many times in the first minute. */
const POLLS_A_MINUTE = 10;

/** Plays one match from invitation to result, `by` the "web" client's requests or by "reply", at a minute a move. */
export async function playMatch({ server, meter, clock }, { game: name, seats, by }, seed) {
  const { context, workers, url } = server;
  const game = context.games.get(name);
  const unseen = (work) => meter.weighing(0, work);

  async function call({ token }, path, json = undefined) {
    const response = await fetch(url + path, {
      headers: token ? { Authorization: `Bearer ${token}` } : {},
      ...(json && { method: "POST", body: JSON.stringify(json) }),
    });
    const text = await response.text();
    if (!response.ok && !path.endsWith("/notebook")) throw new Error(`${path}: ${text}`);
    meter.add("requests");
    meter.add("bytesOut", Buffer.byteLength(text));
    await workers.quiet();
    return JSON.parse(text || "null");
  }

  async function enrol(seat) {
    const email = `${name}-${by}-${seed}-${seat}@example.org`;
    const account = await findOrCreateAccount(context, email);
    await saveAccountName(context, { ...account, name: `Player ${seat + 1}` });
    return { email, token: await issueSessionToken(context, account.id, context.random(32)) };
  }

  const mailTo = ({ email }) => unseen(async () => (await call({}, `/dev/mail?to=${email}`)).items);
  const players = await unseen(() => Promise.all(Array.from({ length: seats }, (_, seat) => enrol(seat))));
  await unseen(() => call({}, "/dev/seed", { seed }));
  const opponents = players.slice(1).map(({ email }) => ({ email }));
  const { id } = await call(players[0], "/v1/matches", { game: name, opponents });
  const path = `/v1/matches/${id}`;

  /** As web/play/match-data.ts does. */
  async function readFile(player) {
    const { hasNotebook, view } = await call(player, path);
    const read = player.read;
    for (let more = true; more; ) {
      const { items, next } = await call(player, `${path}/events${player.read ? `?after=${player.read}` : ""}`);
      player.read = items.at(-1)?.id ?? player.read;
      more = next !== null;
    }
    if (view) await call(player, `${path}/talk`);
    if (view && hasNotebook && player.read !== read) await call(player, `${path}/notebook`);
  }

  async function followLink(player) {
    meter.add("files", FILES);
    player.read = undefined;
    await readFile(player);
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

  for (const player of players.slice(1)) {
    if (by === "reply") await reply(player, "accept");
    else await followLink(player).then(() => call(player, `${path}/join`, {}));
  }

  for (let [seat, moves, isAtTable] = [0, 0, false]; ; ) {
    const player = players[seat];
    const { status, prompt, view, seats: seatStates } = await unseen(() => call(player, path));
    if (status !== "ACTIVE") break;
    if (!prompt) {
      [seat, isAtTable] = [seatStates.findIndex(({ waiting }) => waiting), false];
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
    if (!isAtTable) await followLink(player);
    isAtTable = true;
    await meter.weighing(POLLS_A_MINUTE, () => readFile(player));
    await call(player, `${path}/moves/check`, { prompt: prompt.id, text });
    await call(player, `${path}/moves`, { prompt: prompt.id, text });
    await readFile(player);
  }

  for (const player of players) {
    if (by === "web") await followLink(player);
    for (const { text, html } of await mailTo(player)) {
      meter.add("mails");
      meter.add("mailBytes", Buffer.byteLength(text + html));
    }
  }
}
