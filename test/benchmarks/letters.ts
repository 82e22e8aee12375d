// Plays each game by reply alone, measures every letter, and fails if a target is missed:
// npm run bench:letters [-- FOLDER]. With a folder, it keeps each letter there as text and as screenshots.

import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sum } from "../../functions/lib/lists.ts";
import { createMatch } from "../../functions/matches/setup/create.ts";
import { findOrCreateAccount, saveAccountName } from "../../functions/players/accounts.ts";
import { startServer } from "../../infra/local/server.ts";
import { launchChromium } from "../support/chromium.ts";
import { getMatch } from "../support/get-match.ts";
import { exampleIn, inboxOf } from "../support/inbox.ts";
import { percentile } from "../support/statistics.ts";
import { demand } from "./targets.ts";

const TARGETS = { medianWords: 400, turnHeight: 2000, berwickWords: 8000, htmlBytes: 102_000 };
const NAMES = [
  "Ann Smith",
  "Bob Okafor",
  "Chloe Tan",
  "Dev Patel",
  "Eve Larsen",
  "Finn Walsh",
  "Gus Moreau",
  "Hana Sato",
];
const MATCHES = [
  ["Berwick", "berwick", 2, { maxRounds: 8 }],
  ["Berwick, no notebook", "berwick", 2, { maxRounds: 8, notebook: false }],
  ["Walton for 4", "walton", 4, { maxRounds: 4 }],
  ["Walton for 2, Hard, no notebook", "walton", 2, { maxRounds: 6, level: "HARD", notebook: false }],
  ["Walton for 8", "walton", 8, { maxRounds: 2 }],
  ["Suspects alone", "suspects", 1, {}],
  ["Suspects for 2", "suspects", 2, {}],
];

const [folder] = process.argv.slice(2);
const data = await mkdtemp(join(tmpdir(), "poisonpen-benchmark-"));
const { url, context, stop } = await startServer({ data, port: 0, rateLimits: false }, { log() {} });
const post = async (path, body) => (await fetch(`${url}/dev/${path}`, { method: "POST", body })).text();
const sandbox = {
  mail: async (to) => (await (await fetch(`${url}/dev/mail?${new URLSearchParams({ to })}`)).json()).items,
  inbound: async (raw) => JSON.parse(await post("inbound", raw)).fate,
};

/** New players take turns to send back the first line that their newest letter offers. Gives each one's letters. */
async function playByReply(label, game, seats, options) {
  const inboxes = NAMES.slice(0, seats).map((_, seat) =>
    inboxOf(sandbox, `${label.replace(/\W/g, "").toLowerCase()}${seat}@example.org`),
  );
  const account = await findOrCreateAccount(context, inboxes[0].email);
  await saveAccountName(context, { ...account, name: NAMES[0] });
  const host = Promise.resolve(account.id);
  await post("seed", JSON.stringify({ seed: label }));
  const { id } = await createMatch(context, host, {
    game,
    options,
    opponents: inboxes.slice(1).map(({ email }) => ({ email })),
  });
  // Whoever starts a match alone is not written to until their turn has stood for a while.
  if (seats === 1) await post("clock", JSON.stringify({ advance: "P2DT23H" }));
  for (const [seat, guest] of inboxes.entries()) if (seat > 0) await guest.reply(`accept as ${NAMES[seat]}`);

  for (let turn = 0; ; turn++) {
    const match = await getMatch(context, host, id);
    if (match.status === "FINISHED") return Promise.all(inboxes.map((inbox) => inbox.letters()));
    const waiting = match.seats.filter(({ waiting }) => waiting);
    const inbox = inboxes[waiting[turn % waiting.length].seat];
    const send = async () => (await inbox.reply(exampleIn(await inbox.newest()) ?? "status")).fate;
    // A colleague may have followed that lead meanwhile. The answer says so, and is counted like any other letter.
    if ((await send()) !== "PLAYED" && (await send()) !== "PLAYED") throw new Error((await inbox.newest()).text);
  }
}

const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 375, height: 100 } });

async function measure({ text, html }, name) {
  await page.setContent(html);
  const { scrollHeight: height, scrollWidth: width } = await page.evaluate(() => {
    const { scrollHeight, scrollWidth } = document.documentElement;
    return { scrollHeight, scrollWidth };
  });
  const kind = /^Your choices$/m.test(text) ? "turn" : "other";
  if (folder) {
    await writeFile(join(folder, `${name}-${kind}.txt`), text);
    for (const colorScheme of ["dark", "light"]) {
      await page.emulateMedia({ colorScheme });
      await page.screenshot({ path: join(folder, `${name}-${kind}-${colorScheme}.png`), fullPage: true });
    }
  }
  const isAhead = text.includes("The next letter has your choices.");
  return { kind, isAhead, height, width, words: text.match(/\S+/g).length, bytes: Buffer.byteLength(html) };
}

if (folder) await mkdir(folder, { recursive: true });
const rows = {};
try {
  for (const [label, game, seats, options] of MATCHES) {
    const players = [];
    for (const letters of await playByReply(label, game, seats, options)) {
      const measured = [];
      for (const letter of letters)
        measured.push(await measure(letter, `${letter.to.split("@")[0]}-${measured.length}`));
      players.push(measured);
    }
    const all = players.flat();
    const most = (field, kind) =>
      Math.max(...all.filter((each) => !kind || each.kind === kind).map((each) => each[field]));
    const medianWords = (letters) =>
      percentile(
        letters.map(({ words }) => words),
        0.5,
      );
    const row = {
      letters: all.length,
      "sent ahead": all.filter(({ isAhead }) => isAhead).length,
      "median words": medianWords(all),
      "of a turn": medianWords(all.filter(({ kind }) => kind === "turn")),
      "most a player": Math.max(...players.map((letters) => sum(letters.map(({ words }) => words)))),
      "turn px": most("height", "turn"),
      "tallest px": most("height"),
      KB: Math.ceil(most("bytes") / 1000),
    };
    rows[label] = row;
    demand(row["median words"] <= TARGETS.medianWords, `${label}: a median of at most ${TARGETS.medianWords} words`);
    demand(row["turn px"] <= TARGETS.turnHeight, `${label}: no turn letter over ${TARGETS.turnHeight} px`);
    demand(most("width") <= 375, `${label}: no letter wider than the phone`);
    demand(most("bytes") < TARGETS.htmlBytes, `${label}: no letter that Gmail would clip`);
    if (game === "berwick")
      demand(row["most a player"] <= TARGETS.berwickWords, `${label}: at most ${TARGETS.berwickWords} words a player`);
  }
} finally {
  await Promise.all([browser.close(), stop()]);
  await rm(data, { recursive: true });
}
console.table(rows);
