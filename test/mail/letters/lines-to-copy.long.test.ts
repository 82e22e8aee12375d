import { expect, it } from "vitest";
import { isRefusal } from "../../../functions/games/core/refusal.ts";
import { range } from "../../../functions/lib/lists.ts";
import { extractReplyText } from "../../../functions/mail/replies/mime/reply-text.ts";
import { namesAt, viewOf } from "../../../functions/matches/model/match.ts";
import { loadMatch } from "../../../functions/matches/store/repository.ts";
import { DESMOND, RIGHT, WRONG, YORIKO } from "../../games/berwick/support.ts";
import { answered, linesToCopy } from "../../support/inbox.ts";
import { sharedServer } from "../../support/server.ts";

const server = sharedServer();

/** Reads the turn's letter of whoever is awaited, at every step of a match, and gives the kinds of prompt that it met. */
async function readEveryTurn(setting, script = []) {
  const { id, players } = await server.startMatch({ seed: "lines", ...setting });
  const kinds = new Set();
  for (const step of range(1000)) {
    await server.settle();
    const loaded = await loadMatch(server.running().context, id);
    const seat = script[step]?.[0] ?? loaded.match.seats.findIndex(({ wanted }) => wanted);
    if (seat < 0) break;
    const letter = (await answered(server, players[seat], id, seat, { show: ["STATUS"] })).at(-1);
    expectSoundLines(letter, loaded, seat);
    kinds.add(loaded.match.seats[seat].wanted.kind);
    await players[seat].play(script[step]?.[1]);
  }
  for (const [seat, player] of players.entries()) {
    await answered(server, player, id, seat, { show: ["STATUS", "SHEET", "RULES"] });
    for (const letter of await player.letters()) expectFitForMailClients(letter, setting.game);
  }
  return [...kinds].toSorted();
}

function expectSoundLines(letter, loaded, seat) {
  const { game, match } = loaded;
  const view = viewOf(loaded, seat);
  const lines = linesToCopy(letter);
  const forms = [...letter.text.matchAll(/in this form: "([^"]+)"/g)].map(([, form]) => form);
  expect(lines).not.toEqual([]);
  for (const line of [...lines, ...forms]) {
    const move = game.parseMove(line, view, namesAt(match));
    expect(isRefusal(move) ? move : game.check(view, move), line).toBeUndefined();
  }
  expect(lines.filter((line) => /^(accuse|resign|path \d)|\b[A-Z]{4,}\b(?!\))/.test(line))).toEqual([]);

  const taps = [...letter.html.matchAll(/href="(mailto:[^"]+)"/g)].map(
    ([, link]) => new URL(link.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code))),
  );
  expect(taps.flatMap(({ searchParams }) => searchParams.get("body").split("\r\n"))).toEqual(lines);
  for (const { pathname, searchParams } of taps)
    expect([pathname, searchParams.get("subject")]).toEqual([letter.replyTo, `Re: ${letter.subject}`]);
}

function expectFitForMailClients({ text, html }, game) {
  expect(text).toContain(`${server.url()}/rules/${game}`);
  expect(text).not.toMatch(/\bcurl\b|\bseat \d|undefined/i);
  expect(html).not.toMatch(/<(svg|img|link|script)|url\(|display:\s*(flex|grid)/);
  expect(Buffer.byteLength(html)).toBeLessThan(102_000);
  for (const quotedBare of [{ text }, { html }])
    expect(extractReplyText(quotedBare)).toEqual({ typed: "", signature: "" });
}

it.each([true, false])("offers only legal lines in Berwick, with notebook: %s", async (notebook) => {
  const options = { firstInvestigator: 0, maxRounds: 4, notebook };
  const script = [
    [1, YORIKO],
    [0, DESMOND],
    [0, "discard 1 set 2 interrogation"],
    [0, "ask interrogation D E"],
    [0, undefined],
    [1, "reroll 1"],
    [1, undefined],
    [1, "continue"],
    [0, WRONG],
  ];
  expect(await readEveryTurn({ game: "berwick", options }, script)).toEqual([
    "BONUS_QUERY",
    "FINAL_GUESS",
    "INTERROGATE",
    "INVESTIGATE",
    "ORCHESTRATE",
    "RESOLVE",
  ]);
});

it("offers only legal lines in Berwick's last tie-break", async () => {
  const script = [
    [1, YORIKO],
    [0, DESMOND],
    [0, "ask nothing"],
    [1, "ask nothing"],
    [1, RIGHT[1]],
    [0, RIGHT[0]],
  ];
  expect(await readEveryTurn({ game: "berwick", options: { firstInvestigator: 0 } }, script)).toContain("GUESS_PATH");
});

it.each([
  [4, {}, ["ORDERS", "TRADE", "SOLVE"]],
  [3, { offers: "IN_TURN", level: "HARD", wrongGuess: "SIT_OUT" }, ["OFFER", "FINAL_GUESS"]],
  [2, { notebook: false, level: "MEDIUM" }, ["TRADE"]],
  [1, {}, ["ASK", "SOLVE"]],
])("offers only legal lines in Walton for %i with %j", async (seats, options, kinds) => {
  const met = await readEveryTurn({ game: "walton", seats, options: { maxRounds: 2, ...options } });
  expect(met).toEqual(expect.arrayContaining(kinds));
});

it("offers only legal lines in Walton when nobody offers, and to someone who sits out", async () => {
  const options = { firstStarter: 0, maxRounds: 3, wrongGuess: "SIT_OUT" };
  const idle = range(3).flatMap((seat) => [
    [seat, undefined],
    [seat, "draw"],
  ]);
  const script = [...range(3).map((seat) => [seat, "ready cap 0"]), ...idle, [0, "accuse A 1 7"]];
  expect(await readEveryTurn({ game: "walton", seats: 3, options }, script)).toEqual(
    expect.arrayContaining(["DRAW", "DISCARD"]),
  );
});

it.each([
  [2, { pack: "practice" }],
  [1, {}],
])("offers only legal lines in Suspects for %i with %j", async (seats, options) => {
  const met = await readEveryTurn({ game: "suspects", seats, options }, [[0, "answer 1 The clerk"]]);
  expect(met).toEqual(["DISCUSS", "INVESTIGATE", "REVIEW"]);
});
