import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import * as z from "zod";
import { describeFileError } from "../../../functions/games/core/box-file.ts";
import { svgError } from "../../../functions/games/suspects/authoring/svg.ts";
import { graphOf, packShape, practicePack, suspects } from "../../../functions/games/suspects/index.ts";
import { practiceWith, WHY } from "./support.ts";

const { check, open } = suspects.box;
const lineOf = (words) => practicePack.split("\n").findIndex((line) => line.includes(words)) + 1;

describe("a pack's file", () => {
  it.each([
    ["as it is", practicePack],
    ["with a BOM", `\uFEFF${practicePack}`],
    ["with CRLF", practicePack.replaceAll("\n", "\r\n")],
    ["with tabs", practicePack.replace(/^(?: {2})+/gm, (indent) => "\t".repeat(indent.length / 2))],
    ["with capitals", practicePack.replace("kind: stop", "kind: STOP").replace("edge: left", "edge: Left")],
    ["with decomposed accents", practicePack.normalize("NFD")],
  ])("loads the same %s", (_, text) => {
    expect(check(text)).toEqual([]);
    expect(open(text)).toEqual(open(practicePack));
  });

  it("is sound as the manual prints it", () => {
    const [, example] = /```yaml\n(.*?)```/s.exec(readFileSync("docs/packs.md", "utf8"));
    expect(check(example)).toEqual([]);
  });

  it("keeps other scripts intact", () => {
    const text = practicePack.replaceAll("Miller", "Мельникова").replaceAll("teapot", "急須");
    expect(check(text)).toEqual([]);
    expect(open(text).deck.get(22).title).toBe("The 急須");
  });

  it.each([
    ["leads: [5, 9]", "leads: [5, 99]", "cards[3].leads[1]: There is no card 99."],
    ["support: [2, 6]", "support: [2, 66]", "questions[1].support[1]: There is no card 66."],
    ["opens: [A]", "opens: [A, B]", "cards[1].opens[1]: There is no document B."],
    ["title: STOP", "title:", "cards[0].title: This is missing"],
    ["title: STOP", "title: 1934", "cards[0].title: Put this text in quotes"],
    ["kind: stop", "kind: halt", "cards[0].kind: Invalid option"],
    ["checkpoints: [4, 7]", "checkpoints: [7, 4]", "checkpoints: The second checkpoint must come after the first."],
    ["removes: [9]", "removes: [8]", "cards[7].removes: A card cannot remove itself."],
    ["answer: In the garage.", "answer: In the shed.", "questions[1].answer: The model answer would be marked wrong"],
    ["- cards: [22, 3]", "- cards: [4, 3]", "connections[0].cards: A connection needs two cards with strips"],
    ["title: The tools", "title: The tools: all", ": Nested mappings are not allowed"],
  ])("names the line and field when %j becomes %j", (good, bad, fault) => {
    const [first] = check(practicePack.replace(good, bad));
    expect(describeFileError(first)).toContain(fault);
    expect(first.line).toBe(lineOf(good));
  });

  it.each([
    ["There is already a card 2.", (_, card) => Object.assign(card(9), { number: 2 })],
    ["There is already a STOP card.", (_, card) => Object.assign(card(9), { kind: "stop" })],
    [
      'no field "lead" here. The fields are number, kind, title, text, leads,',
      (_, card) => Object.assign(card(9), { lead: [2] }),
    ],
    ['There is no symbol "kettle"', (_, card) => Object.assign(card(9), { symbols: ["kettle"] })],
    ["3 are needed, but the cards carry 2.", (_, card) => Object.assign(card(5), { symbols: [] })],
    ["Card 10 is not locked", (_, card) => Object.assign(card(9), { leads: [10] })],
    ["Nothing opens document A.", (_, card) => Object.assign(card(2), { opens: [] })],
    ["at most 2000 characters", (_, card) => Object.assign(card(2), { text: "x".repeat(2001) })],
    ['"?" holds no word', (pack) => pack.things[0].also.push("?")],
    ['"?" holds no word', (pack) => pack.questions.push({ ...WHY, wrong: ["?"] })],
    ["List the rival answers", (pack) => pack.questions.push({ ...WHY, wrong: [] })],
    ["must name one of every list", (pack) => pack.questions.push({ ...WHY, answer: "For fun." })],
    ["Give the right thing", (pack) => delete pack.questions[0].thing],
    ["either a thing, or keywords", (pack) => Object.assign(pack.questions[0], { wrong: ["Blount"] })],
    ['Nothing under things has the name "Miller"', (pack) => Object.assign(pack.questions[0], { thing: "Miller" })],
    ["all be of one kind", (pack) => Object.assign(pack.questions[0], { thing: ["Miss Miller", "the jack"] })],
    ['"Organists" reads the same as a name of "Miss Miller"', (pack) => pack.things[1].also.push("Organists")],
    ['There is already a thing "the jack"', (pack) => pack.things.push({ kind: "person", name: "the jack" })],
    ["There is no card 70", (pack) => Object.assign(pack.things[0], { metOn: [70] })],
    ["There is no card 71", (pack) => Object.assign(pack.documents[0], { leads: [71] })],
    ["Card 10 is not locked", (pack) => Object.assign(pack.documents[0], { leads: [10] })],
    ["may not use <script>", (pack) => Object.assign(pack.documents[0], { svg: "<svg><script/></svg>" })],
    ["A pack may have 256000 bytes", (pack) => Object.assign(pack, { solution: "é".repeat(128_000) })],
  ])("is refused with %j", (detail, edit) => {
    expect(check(practiceWith(edit)).map((fault) => fault.detail)).toContainEqual(expect.stringContaining(detail));
  });

  it("has a JSON Schema that describes every field and asks only for those with no default", () => {
    const schema = z.toJSONSchema(packShape(), { io: "input" });
    const undescribed = ({ properties = {}, items }) => [
      ...Object.entries(properties).flatMap(([name, field]) => (field.description ? undescribed(field) : [name])),
      ...(items ? undescribed(items) : []),
    ];
    expect(undescribed(schema)).toEqual([]);
    expect(schema.properties.cards.items.required).toEqual(["number", "kind", "title", "text"]);
    expect(schema.properties.cards.items.properties.kind.enum).toEqual(["person", "place", "object", "stop"]);
  });
});

describe("a picture", () => {
  it("may hold shapes, text, comments and references to its own parts", () => {
    const svg = `<?xml version="1.0"?>
<svg xmlns="http://www.w3.org/2000/svg"><!-- hatching --><defs><pattern id="p"/></defs>
<rect fill='url(#p)' transform="rotate(5) scale(2)"/><text>Tea &amp; cake (5 > 4)</text></svg>`;
    expect(svgError(svg)).toBeUndefined();
  });

  it.each([
    ["<svg><script>go()</script></svg>", "<script>"],
    ["<svg><SCRIPT/></svg>", "<SCRIPT>"],
    ["<svg><foreignObject/></svg>", "<foreignObject>"],
    ["<svg><style>@import 'x'</style></svg>", "<style>"],
    ['<svg><image href="x.png"/></svg>', "<image>"],
    ['<svg><a href="javascript:go()"/></svg>', "<a>"],
    ['<svg><set attributeName="onclick"/></svg>', "<set>"],
    ['<svg onload="go()"/>', "attribute onload"],
    ["<svg onload=go()></svg>", "one <svg> element"],
    ['<svg><rect/onclick="go()"/></svg>', "cannot be read"],
    ['<svg><rect style="fill:red"/></svg>', "attribute style"],
    ['<svg><rect fill="url(//example.com/x#p)"/></svg>', "outside itself"],
    ['<svg><rect fill="u\\72l(x)"/></svg>', "outside itself"],
    ['<svg><rect fill="url&#40;x)"/></svg>', "outside itself"],
    ['<svg><g xmlns="http://www.w3.org/1999/xhtml"/></svg>', "outside itself"],
    ['<svg><title id="</title><img>"/></svg>', "cannot be read"],
    ["<svg><![CDATA[x]]></svg>", "cannot be read"],
    ['<!DOCTYPE svg SYSTEM "x.dtd"><svg/>', "one <svg> element"],
    ['<?xml-stylesheet href="x.css"?><svg/>', "one <svg> element"],
    ['<?xml version="1.0"?>', "one <svg> element"],
    ["<svg/><svg/>", "one <svg> element"],
    ["<svg><text>&secret;</text></svg>", "&amp;"],
    ["<svg><g></svg>", "</g> is due"],
    ["<svg><g>", "never closes <g>"],
  ])("may not be %s", (svg, reason) => {
    expect(svgError(svg)).toContain(reason);
  });
});

it("draws the graph of leads, with titles that cannot break out of their labels", () => {
  const graph = graphOf(open(practiceWith((_, card) => Object.assign(card(7), { title: 'The "tools"' }))));
  expect(graph.split("\n").map((line) => line.trim())).toEqual(
    expect.arrayContaining([
      "flowchart LR",
      'card7[/"7: The #34;tools#34;"/]',
      "start --> card2",
      "card6 ==> card7",
      "card8 -. removes .-x card9",
      "card2 -. opens .-> documentA",
      "card5 -.-> symbol0",
      "symbol0 --> card10",
      "card22 -. fits .- card3",
    ]),
  );
});
