import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { berwick } from "../../../functions/games/berwick/index.ts";
import { chanceFrom } from "../../../functions/games/core/chance.ts";
import { investigating, loadDice, orchestrating, toPrompt, wildMove } from "./support.ts";

const guessed = (table, text) => berwick.guessMoves(text, table.view(0), []).map(berwick.formatMove).join(" / ");
const rolled = (faces) => loadDice(investigating(), ...faces.toUpperCase().split(" "));

it.each([
  ["accuse Yoriko, motive 15, weapon 7", "accuse Y 15 7"],
  ["accuse Yoriko Yagami (Y), 15 Compromising sect, Revolver (7)", "accuse Y 15 7"],
  ["accuse Q Avenged pets 7", "accuse Q 7 7"],
  ["accuse Suspect: Yoriko Motive: 15 Weapon: revolver", "accuse Y 15 7"],
  ["murder Yoriko, motive 15, revolver", "murder Y 15 7"],
  ["accuse Yoriko Yagami: 15 Compromising sect, 7 Revolver (Study)", "accuse Y 15 7"],
  ["murder Y weapon 7", "murder Y any 7"],
  ["evidence Study", "ask evidence Study"],
  ["ask evidence Greenhouse ask help Gallery ask forensics", "ask evidence Greenhouse; help Gallery; forensics"],
  ["ask the help about the Gallery", "ask help Gallery"],
  ["reroll die 1 reroll 3", "reroll 1 3"],
])("reads %j outright as %j", (text, canonical) => {
  expect(berwick.formatMove(berwick.parseMove(text, orchestrating().view(0)))).toBe(canonical);
});

it("reads back every move that it spells out", () => {
  const stream = chanceFrom("spelling")("moves");
  const tables = [orchestrating(), investigating(), toPrompt(investigating(), 0, "RESOLVE")];
  for (const table of Array(100).fill(tables).flat()) {
    const [view, move] = [table.view(0), wildMove(table, 0, stream)];
    if (typeof move === "string") continue;
    const spelt = berwick.spellMove(move, view, []);
    expect(berwick.formatMove(berwick.parseMove(spelt, view))).toBe(berwick.formatMove(move));
    if (move.kind === "accuse") expect(spelt).toMatch(/^accuse \w+ [\w ]+, motive \d+ \(.+\), weapon \d+ \(.+\)$/);
  }
});

describe("a guess", () => {
  it.each([
    ["Surprise me, leave it all to chance.", "murder random"],
    ["I'll have Yoriko do it with the revolver, over the sect.", "murder Y 15 7"],
    ["Let's make Remedios the killer (blackmail). You pick the weapon.", "murder R 11"],
    ["I'd like the rapier, and motive 3, starting from the Porch", "murder D 3 11; from Porch"],
    ["murdr Yorko 15 revolvr", "murder Y 15 7"],
    ["How does this work?", ""],
  ])("at the murder in %j is %j", (text, moves) => expect(guessed(orchestrating(), text)).toBe(moves));

  it.each([
    [
      "evidence help testimonies",
      "I'd like to search the Study for evidence, ask the staff who kept out of the Gallery, and hear what Emily and Yoriko say about each other.",
      "ask evidence Study; help Gallery; testimonies E Y",
    ],
    [
      "testimonies evidence interrogation",
      "Desmond is cleared now, so: Emily and Yoriko's testimonies, the Study for evidence, and Quinton and Remedios's alibis please",
      "ask testimonies E Y; evidence Study; interrogation Q R alibi",
    ],
    [
      "testimonies testimonies forensics",
      "Use both testimonies dice on D and E, Q and R. And have the body examined.",
      "ask testimonies D E; testimonies Q R; forensics",
    ],
    [
      "evidence evidence help",
      "Search the Study and the Porch, and ask the help about the doors",
      "ask evidence Study; evidence Porch; help connections",
    ],
    [
      "forensics forensics help",
      "Forensics with both please, plus help on the dining room",
      "ask forensics; forensics; help Dining room",
    ],
    [
      "evidence help forensics",
      "Die 1: Bathroom\nDie 2: Gallery\nDie 3 as it is",
      "ask evidence Bathroom; help Gallery; forensics",
    ],
    [
      "interrogation interrogation evidence",
      "Ask Desmond and Emily about their favourite weapons, and ask Yoriko and Zachariah where they were. No reroll, just search the tea room.",
      "ask interrogation D E weapon; interrogation Y Z alibi; evidence Tea room",
    ],
    [
      "evidence help help",
      "Last round the Porch gave nothing. Evidence in the Gallery now. Next round I'll try the help in the Study",
      "ask evidence Gallery",
    ],
    [
      "evidence help help",
      "Evidence in the Gallery, and testimonies from D and E",
      "ask evidence Gallery; testimonies D E",
    ],
    ["interrogation help help", "interrogate E R weapon", "ask interrogation E R weapon"],
    ["evidence help help", "evidnce Stdy", "ask evidence Study"],
    ["evidence help help", "Please re-roll dice one and three", "reroll 1 3"],
    ["evidence help help", "Keep the evidence die and roll the other two again", "reroll 2 3"],
    ["evidence help help", "Two help dice are no use. Reroll both help dice, then I'll search the Study", "reroll 2 3"],
    ["evidence help forensics", "Roll the second die again, hoping for testimonies", "reroll 2"],
    [
      "evidence help forensics",
      "I'll give up the forensics die to turn the help into evidence, then search the Study and the Porch",
      "discard 3 set 2 evidence / ask evidence Study; evidence Porch",
    ],
    ["evidence help forensics", "Change die 1 to testimonies by discarding die 3.", "discard 3 set 1 testimonies"],
    [
      "help help interrogation",
      "Ask Zach and Remedios what weapons they like. Then ask the staff about the study and about the bathroom.",
      "ask interrogation Z R weapon; help Study; help Bathroom",
    ],
    ["help help interrogation", "Ask the staff about the gallery twice", "ask help Gallery; help Gallery"],
    [
      "testimonies testimonies evidence",
      "Pair 1: Emily, Quinton\nPair 2: Yoriko, Zachariah\nRoom: Guest house",
      "ask testimonies E Q; testimonies Y Z; evidence Guest house",
    ],
    [
      "evidence help forensics",
      "I was going to search the gallery, but the dining room is the better bet for evidence",
      "ask evidence Dining room",
    ],
    ["evidence help forensics", "dont want forensics, roll that one again", "reroll 3"],
    [
      "evidence evidence testimonies",
      "Swap the two evidence dice for one interrogation. Ask Emily and Remedios their favourite weapon, and get statements from Quinton and Yoriko.",
      "discard 1 set 2 interrogation / ask interrogation E R weapon; testimonies Q Y",
    ],
    [
      "testimonies forensics help",
      "lose the testimonies, make die 3 forensics as well, and run forensics twice",
      "discard 1 set 3 forensics / ask forensics; forensics",
    ],
    ["evidence help forensics", "Who is the second witness? Could you send over the full rules?", ""],
    ["evidence help forensics", "Continue to enjoy your holiday", ""],
  ])("with %s in %j is %j", (faces, text, moves) => expect(guessed(rolled(faces), text)).toBe(moves));

  it.each([
    ["contnue", "continue"],
    ["accuse Yorko 15 revolvr", "accuse Y 15 7"],
    ["Not ready to accuse yet!", "continue"],
    ["I suspect Yoriko, with the revolver, for motive 15, but I'll keep investigating.", "continue"],
    ["No need to keep going. Desmond is clear. It was Yoriko with the revolver, because of the sect.", "accuse Y 15 7"],
    ["Emily has an alibi, and the rapier is out. I accuse Remedios: blackmail, with the sherry", "accuse R 11 13"],
    ["Quinton, 7 and 7", "accuse Q 7 7"],
    ["I've three goes. It was Desmond, over the insult to his ancestors, with the weedkiller!", "accuse D 1 16"],
    ["I accuse Yoriko!", ""],
    ["I won't accuse Yoriko with the revolver for motive 15", "continue"],
  ])("at the end of a round in %j is %j", (text, moves) => {
    expect(guessed(toPrompt(investigating(), 0, "RESOLVE"), text)).toBe(moves);
  });

  it("chooses an interrogation's topic", () => {
    const table = rolled("interrogation help help");
    table.play(0, "ask interrogation Q R");
    expect(guessed(table, "Let's hear where they were, not their weapons")).toBe("interrogate alibi");
  });

  it("is a move that can be written and read back, whatever the words", () => {
    const words =
      "discard reroll keep die 0 1 3 9 to turn evidence help accuse it was Y Study not , . motive weapon all";
    const jumble = fc.array(fc.oneof(fc.constantFrom(...words.split(" ")), fc.string()), {
      maxLength: 12,
      size: "max",
    });
    const views = [orchestrating(), investigating(), toPrompt(investigating(), 0, "RESOLVE")].map((each) =>
      each.view(0),
    );
    const property = fc.property(jumble, fc.constantFrom(...views), (parts, view) => {
      for (const move of berwick.guessMoves(parts.join(" "), view, [])) {
        expect(berwick.parseMove(berwick.spellMove(move, view, []), view).kind).toBe(move.kind);
      }
    });
    fc.assert(property, { seed: 4, numRuns: 1500 });
  });
});
