import fc from "fast-check";
import { expect, it } from "vitest";
import { berwick } from "../../../functions/games/berwick/index.ts";
import { wordsOf } from "../../../functions/lib/words.ts";
import { movesIn } from "../../../functions/mail/replies/commands/find-moves.ts";
import { readReply } from "../../../functions/mail/replies/mime/read-reply.ts";
import { orchestrating, YORIKO } from "../../games/berwick/support.ts";
import { CLIENTS, wrapped } from "../../support/mime.ts";
import { ourMail } from "./support.ts";

const view = orchestrating().view(0);
const reads = (text) => wordsOf(text).join(" ") === "resign" || "kind" in berwick.parseMove(text, view);
const opens = (line) => /^(murder|rank|reroll|ask|interrogate|continue|pass|accuse|path|resign)\b/i.test(line);
const aboveSignOff = (found) => found.filter(({ below }) => below !== "SIGN_OFF").map(({ text }) => text);
const inBerwick = (typed) => aboveSignOff(movesIn(typed, reads, opens));

const withFreeText = (typed) =>
  aboveSignOff(
    movesIn(
      typed,
      (text) => /^(say\b.*|answer \d+.*|draw \d+|pass)$/i.test(text),
      (line) => /^(say|answer|draw|pass)\b/i.test(line),
    ),
  );

it.each([
  ["Hi,\ncontinue\nThanks,\nA", ["continue"]],
  ["continue\nsee you on the other side", ["continue"]],
  ["reroll 1 3\nask evidence Study\nSee you at the weekend", ["reroll 1 3", "ask evidence Study"]],
  ['1. reroll 1;\n2. "ask forensics"', ["reroll 1;", "ask forensics"]],
  ["ask testimonies D E;\nevidence Study", ["ask testimonies D E; evidence Study"]],
  ["ask testimonies D E\n\nevidence Study\n\nforensics", ["ask testimonies D E evidence Study forensics"]],
  ["ask testimonies D\n\nE", ["ask testimonies D"]],
  ["murder Y 15 7\npath 12\nrank all Q Z", ["murder Y 15 7 path 12", "rank all Q Z"]],
  ["ask interrogation Q R\ninterrogate weapon", ["ask interrogation Q R", "interrogate weapon"]],
  ["murder Q 3 ?", ["murder Q 3 ?"]],
  ["reroll 1\naccuse Y 15\n\ncontinue", ["reroll 1", "accuse Y 15", "continue"]],
  ["continue\n\nBest wishes\nPass", ["continue"]],
])("finds the moves in %j", (typed, moves) => {
  expect(inBerwick(typed)).toEqual(moves);
});

it.each([
  "Continue to enjoy your holiday",
  "I won't resign",
  "I won't\nresign",
  "Resign?",
  "Continue\nto enjoy your holiday",
  "Continue to enjoy your holiday, and know that I won't\nresign",
  "It has been a long week and this case has me beaten, but only cowards\nresign.",
  "ask testimonies D E;\nevidnce Study",
  "ask testimonies D E\nevidence Stdy",
  "murder Y 15 7;\npath Tea room, Prch",
  wrapped(YORIKO.replace("Vestibule", "Vestible"), 72),
])("plays no part of %j", (typed) => {
  expect(inBerwick(typed).filter(reads)).toEqual([]);
});

it("puts a murder back together at every width", () => {
  for (let width = 20; width <= 100; width += 3) {
    expect(inBerwick(`Hello,\n${wrapped(YORIKO, width)}\nThanks`)).toEqual([YORIKO]);
  }
});

it.each(Object.keys(CLIENTS))("gets a long move whole from %s", async (client) => {
  const { typed } = await readReply(CLIENTS[client](ourMail(), `Hello,\n\n${YORIKO}\nrank all Q Z\n\nThanks`));
  expect(inBerwick(typed)).toEqual([YORIKO, "rank all Q Z"]);
});

const LONG = "say I have read the letter twice now, and I think that we really ought to";

it.each([
  ["say It was the clerk\ndraw 7\nThanks", ["say It was the clerk", "draw 7"]],
  ["say It was the clerk\nCheers, A", ["say It was the clerk"]],
  ["say It was the clerk\n\nhope all is well", ["say It was the clerk"]],
  ["say It was the clerk\ndraw seven", ["say It was the clerk", "draw seven"]],
  ["answer 1:\nThe clerk\nanswer 2 Greed", ["answer 1: The clerk", "answer 2 Greed"]],
  ["answer\n1 The clerk\npass", ["answer 1 The clerk", "pass"]],
  ["answer 2\nGreed\nA Player", ["answer 2 Greed"]],
  [`${LONG}\nlove.`, [`${LONG} love.`]],
  ["say Who had the key?", ["say Who had the key?"]],
  [`${LONG}\npass\ndraw 7`, [`${LONG} pass`, "draw 7"]],
  [`${LONG}\ndraw conclusions.\nA Player`, [`${LONG} draw conclusions.`]],
  [`${LONG} go.\nA Player`, [`${LONG} go.`]],
])("ends free text in the right place in %j", (typed, moves) => {
  expect(withFreeText(typed)).toEqual(moves);
});

it("returns only words that were typed, in their order", () => {
  const pieces = fc.oneof(fc.constantFrom("\n", "\n\n", "ask ", "say ", "forensics ", "pass ", "; "), fc.string());
  const invents = fc.property(fc.array(pieces, { maxLength: 40, size: "max" }), (parts) => {
    const typed = wordsOf(parts.join(""));
    let from = 0;
    for (const word of inBerwick(parts.join("")).flatMap(wordsOf)) {
      from = typed.indexOf(word, from) + 1;
      expect(from).toBeGreaterThan(0);
    }
  });
  fc.assert(invents, { seed: 1 });
});

it("takes at most 50 moves from 500 KB of them", () => {
  expect(inBerwick("pass\n".repeat(100_000))).toHaveLength(50);
});
