import { ascending, count } from "../../../lib/lists.ts";
import type { FieldError } from "../../core/box-file.ts";
import { assemble, type Case, isCounted } from "./deck.ts";
import { isRight, tokensOf } from "./keywords.ts";
import type { Instructions, Pack, Strip } from "./pack.ts";
import { prove } from "./proof.ts";
import { svgFault } from "./svg.ts";

type Path = FieldError["path"];

const FACING = { left: "right", right: "left", top: "bottom", bottom: "top" } as const;

/** All that is wrong with a pack of the right shape. */
export function audit(pack: Pack): FieldError[] {
  const box = assemble(pack);
  const loose = [...repeats(box), ...looseEnds(box)];
  const others = [checkpointFlaws, symbolFlaws, documentFlaws, connectionFlaws, keywordFlaws].flatMap((of) => of(box));
  // Play cannot be followed through a deck whose references are broken.
  return [...loose, ...others, ...(loose.length === 0 ? prove(box) : [])];
}

function flawIf(faulty: boolean, path: Path, detail: string): FieldError[] {
  return faulty ? [{ path, detail }] : [];
}

function repeats({ cards, documents, symbols, connections }: Case): FieldError[] {
  function twice<Item>(list: string, items: Item[], nameOf: (item: Item) => string | undefined): FieldError[] {
    const names = items.map(nameOf);
    return names.flatMap((name, index) =>
      flawIf(name !== undefined && names.indexOf(name) < index, [list, index], `There is already ${name}.`),
    );
  }
  return [
    ...twice("cards", cards, ({ number }) => `a card ${number}`),
    ...twice("cards", cards, (card) => (isCounted(card) ? undefined : "a STOP card")),
    ...twice("documents", documents, ({ letter }) => `a document ${letter}`),
    ...twice("symbols", symbols, ({ name }) => `a symbol "${name}"`),
    ...twice("connections", connections, (each) => `a connection between ${ascending(each.cards).join(" and ")}`),
  ];
}

function looseEnds(box: Case): FieldError[] {
  const card = (number: number, path: Path): FieldError[] =>
    flawIf(!box.deck.has(number), path, `There is no card ${number}.`);
  const cards = (numbers: number[], path: Path): FieldError[] =>
    numbers.flatMap((each, at) => card(each, [...path, at]));
  const letters = box.documents.map(({ letter }) => letter);
  const names = box.symbols.map(({ name }) => name);

  const instructions = ({ leads, draws, opens }: Instructions, path: Path): FieldError[] => [
    ...cards(leads, [...path, "leads"]),
    ...cards(draws, [...path, "draws"]),
    ...opens.flatMap((letter, at) =>
      flawIf(!letters.includes(letter), [...path, "opens", at], `There is no document ${letter}.`),
    ),
  ];

  return [
    ...instructions(box.introduction, ["introduction"]),
    ...box.cards.flatMap((each, index) => [
      ...instructions(each, ["cards", index]),
      ...cards(each.removes, ["cards", index, "removes"]),
      ...flawIf(each.removes.includes(each.number), ["cards", index, "removes"], "A card cannot remove itself."),
      ...each.symbols.flatMap((name, at) =>
        flawIf(!names.includes(name), ["cards", index, "symbols", at], `There is no symbol "${name}" under symbols.`),
      ),
    ]),
    ...box.symbols.flatMap(({ unlocks }, index) => card(unlocks, ["symbols", index, "unlocks"])),
    ...box.connections.flatMap((each, index) => cards(each.cards, ["connections", index, "cards"])),
    ...box.questions.flatMap(({ support }, index) => cards(support, ["questions", index, "support"])),
  ];
}

function checkpointFlaws({ checkpoints: [first = 0, second = 0] }: Case): FieldError[] {
  return flawIf(second <= first, ["checkpoints"], "The second checkpoint must come after the first.");
}

function symbolFlaws(box: Case): FieldError[] {
  const printed = box.cards.flatMap(({ symbols }) => symbols);
  const led = [box.introduction, ...box.cards].flatMap(({ leads, draws }) => [...leads, ...draws]);
  return box.symbols.flatMap(({ name, needed, unlocks }, index) => {
    const found = count(printed, (each) => each === name);
    return [
      ...flawIf(found < needed, ["symbols", index, "needed"], `${needed} are needed, but the cards carry ${found}.`),
      ...flawIf(
        led.includes(unlocks),
        ["symbols", index, "unlocks"],
        `Card ${unlocks} is not locked: a lead or a forced draw reaches it without the symbols.`,
      ),
    ];
  });
}

function documentFlaws(box: Case): FieldError[] {
  const opened = [box.introduction, ...box.cards].flatMap(({ opens }) => opens);
  return box.documents.flatMap(({ letter, svg }, index) => {
    const fault = svg && svgFault(svg);
    return [
      ...flawIf(!opened.includes(letter), ["documents", index], `Nothing opens document ${letter}.`),
      ...(fault ? [{ path: ["documents", index, "svg"], detail: fault }] : []),
    ];
  });
}

function connectionFlaws(box: Case): FieldError[] {
  const meet = (one: Strip, other: Strip): boolean => one.colour === other.colour && FACING[one.edge] === other.edge;
  return box.connections.flatMap(({ cards }, index) => {
    const [one, other] = cards.map((number) => box.deck.get(number));
    if (!one || !other) return [];
    const fit = one !== other && one.strips.some((strip) => other.strips.some((facing) => meet(strip, facing)));
    const detail = "A connection needs two cards with strips of one colour on facing edges, such as right and left.";
    return flawIf(!fit, ["connections", index, "cards"], detail);
  });
}

function keywordFlaws({ questions }: Case): FieldError[] {
  return questions.flatMap((question, index) => {
    const wordless = [...question.keywords.flat(), ...question.wrong].find((term) => tokensOf(term).length === 0);
    if (wordless !== undefined)
      return [{ path: ["questions", index], detail: `"${wordless}" holds no word to match.` }];
    const detail = "The model answer would be marked wrong: it must name one of every list of keywords, and no rival.";
    return flawIf(!isRight(question, question.answer), ["questions", index, "answer"], detail);
  });
}
