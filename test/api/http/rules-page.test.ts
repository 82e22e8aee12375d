import { expect, it } from "vitest";
import { walton } from "../../../functions/games/walton/index.ts";
import { rulesPath } from "../../../functions/matches/model/rules-link.ts";
import { http } from "../../support/apis.ts";
import { sharedServer } from "../../support/server.ts";

const server = sharedServer();

async function read(path) {
  const { status, body } = await http(`${server.url()}/${path}`);
  const text = body.replace(/<style>.*<\/style>/s, "").replace(/<[^>]+>/g, " ");
  return { status, body, text: text.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)) };
}

it.each([
  ["walton", 1, {}, ["You play alone", "less 10 for each", "ends the match, unsolved"], /Offers|You hold six/],
  ["walton", 2, {}, ["ask about four", "draw two cards", "there is no accomplice"], /conspiring|Playing alone/],
  ["walton", 3, { level: "HARD" }, ["level is Hard", "may have an accomplice", "Caught conspiring"], /about four/],
  ["walton", 3, { offers: "IN_TURN" }, ["knowing the offers before yours", '"offer 1 3"'], /standing orders/],
  ["walton", 3, { wrongGuess: "SIT_OUT", maxRounds: 7 }, ["bars you", "After 7 rounds"], /puts? (you )?out/],
  ["walton", 3, { survivorGuess: false }, ["puts you out"], /last player left/],
  ["berwick", 2, { twoCardHelp: true, maxRounds: 12 }, ["Two-card help is allowed", "After 12 rounds"], /if the match/],
  ["berwick", 2, {}, ["cannot choose whom they name", "After 30 rounds"], /two suspects\. You learn which/],
  ["suspects", 1, {}, ["You work alone"], /split|equal share/],
  ["suspects", 2, {}, ["share one answer sheet", "equal share", "split"], /usually/],
  [
    "suspects",
    2,
    { answerSheets: "INDIVIDUAL", drawShares: false },
    ["Each of you has an answer"],
    /split|equal share/,
  ],
])("states the rules that hold in %s for %i with %j, and no others", async (game, seats, options, stated, absent) => {
  const { id, players } = await server.startMatch({ game, seats, options });
  const { rulesUrl } = await players[0].see();
  expect(rulesUrl).not.toContain(id);
  const { status, body, text } = await read(rulesUrl);
  expect([status, /<h2>(.*?)<\/h2>/.exec(body)[1]]).toEqual([200, "In this match"]);
  for (const words of stated) expect(text).toContain(words);
  expect(text).not.toMatch(absent);
});

it("states the first version's rules for a match that began on them", async () => {
  const [alone, table] = [await read("rules/walton?v=1&seats=1"), await read("rules/walton?v=1&seats=3")];
  expect(alone.text).toContain("a point for each card that you have not seen.");
  expect(table.text).toContain("first version");
  expect(table.text).not.toMatch(/hold new|placed below|last player left/);
});

it("keeps a tournament's case key, and who starts, out of the link", () => {
  const options = walton.configure({ level: "EASY", caseKey: "secret", firstStarter: 1 }, 2);
  const match = { rulesVersion: 2, seats: [{}, {}], options };
  expect(rulesPath({ game: walton, match })).toBe("rules/walton?v=2&seats=2&level=EASY");
});

it("gives every variant when the link names none, whatever a mail client has added to it", async () => {
  const { status, text } = await read("rules/walton?utm_source=mail");
  expect([status, text.includes("In this match")]).toEqual([200, false]);
  for (const title of ["Two players", "Playing alone", "Who may lie", "Caught conspiring"])
    expect(text).toContain(title);
});

it.each([
  "walton?v=2",
  "walton?v=9&seats=2",
  "walton?v=2&seats=9",
  "walton?v=2&seats=2.5",
  "walton?v=2&seats=2&level=HA",
  "walton?v=2&seats=2&level=<script>",
  "berwick?v=1&seats=2&maxRounds=0",
  "berwick?v=1&seats=2&twoCardHelp=fal",
  "suspects?v=2&seats=2&drawShares=1",
])("says that %s is damaged, and links to the general rules", async (link) => {
  const { status, body } = await read(`rules/${link}`);
  expect(status).toBe(400);
  expect(body).toContain(`<a href="${link.split("?")[0]}">the rules of every variant</a>`);
  expect(body).not.toContain("<script>");
});

it("lists the games for a name that is none of them", async () => {
  expect(await read("rules/chess")).toMatchObject({ status: 404, body: expect.stringContaining('href="walton"') });
});
