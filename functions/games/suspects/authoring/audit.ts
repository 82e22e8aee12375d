import { ascending, count } from "../../../lib/lists.ts";
import { errorIf, type FieldError } from "../../core/box-file.ts";
import { assemble, type Case, isCounted, leadsFrom } from "../packs/deck.ts";
import type { Instructions, Pack, Strip } from "../packs/pack.ts";
import { keyErrors, thingErrors } from "./audit-keys.ts";
import { prove } from "./proof.ts";
import { svgError } from "./svg.ts";

type Path = FieldError["path"];

const FACING = { left: "right", right: "left", top: "bottom", bottom: "top" } as const;

/** All that is wrong with a pack of the right shape. */
export function audit(pack: Pack): FieldError[] {
  const box = assemble(pack);
  const referenceErrors = [...duplicates(box), ...brokenReferences(box)];
  const checks = [checkpointErrors, symbolErrors, documentErrors, connectionErrors, thingErrors, keyErrors];
  const others = checks.flatMap((check) => check(box));
  // Play cannot be followed through a deck whose references are broken.
  return [...referenceErrors, ...others, ...(referenceErrors.length === 0 ? prove(box) : [])];
}

function duplicates({ cards, documents, symbols, connections }: Case): FieldError[] {
  function repeated<Item>(list: string, items: Item[], nameOf: (item: Item) => string | undefined): FieldError[] {
    const names = items.map(nameOf);
    return names.flatMap((name, index) =>
      errorIf(name !== undefined && names.indexOf(name) < index, [list, index], `There is already ${name}.`),
    );
  }
  return [
    ...repeated("cards", cards, ({ number }) => `a card ${number}`),
    ...repeated("cards", cards, (card) => (isCounted(card) ? undefined : "a STOP card")),
    ...repeated("documents", documents, ({ letter }) => `a document ${letter}`),
    ...repeated("symbols", symbols, ({ name }) => `a symbol "${name}"`),
    ...repeated("connections", connections, (each) => `a connection between ${ascending(each.cards).join(" and ")}`),
  ];
}

function brokenReferences(box: Case): FieldError[] {
  const card = (number: number, path: Path): FieldError[] =>
    errorIf(!box.deck.has(number), path, `There is no card ${number}.`);
  const cards = (numbers: number[], path: Path): FieldError[] =>
    numbers.flatMap((each, at) => card(each, [...path, at]));
  const letters = box.documents.map(({ letter }) => letter);
  const names = box.symbols.map(({ name }) => name);

  const instructions = ({ leads, draws, opens }: Instructions, path: Path): FieldError[] => [
    ...cards(leads, [...path, "leads"]),
    ...cards(draws, [...path, "draws"]),
    ...opens.flatMap((letter, at) =>
      errorIf(!letters.includes(letter), [...path, "opens", at], `There is no document ${letter}.`),
    ),
  ];

  return [
    ...instructions(box.introduction, ["introduction"]),
    ...box.cards.flatMap((each, index) => [
      ...instructions(each, ["cards", index]),
      ...cards(each.removes, ["cards", index, "removes"]),
      ...errorIf(each.removes.includes(each.number), ["cards", index, "removes"], "A card cannot remove itself."),
      ...each.symbols.flatMap((name, at) =>
        errorIf(!names.includes(name), ["cards", index, "symbols", at], `There is no symbol "${name}" under symbols.`),
      ),
    ]),
    ...box.documents.flatMap(({ leads }, index) => cards(leads, ["documents", index, "leads"])),
    ...box.things.flatMap(({ metOn = [] }, index) => cards(metOn, ["things", index, "metOn"])),
    ...box.symbols.flatMap(({ unlocks }, index) => card(unlocks, ["symbols", index, "unlocks"])),
    ...box.connections.flatMap((each, index) => cards(each.cards, ["connections", index, "cards"])),
    ...box.questions.flatMap(({ support }, index) => cards(support, ["questions", index, "support"])),
  ];
}

function checkpointErrors({ checkpoints: [first = 0, second = 0] }: Case): FieldError[] {
  return errorIf(second <= first, ["checkpoints"], "The second checkpoint must come after the first.");
}

function symbolErrors(box: Case): FieldError[] {
  const printed = box.cards.flatMap(({ symbols }) => symbols);
  const led = [box.introduction, ...box.cards].flatMap((each) => [...leadsFrom(box, each), ...each.draws]);
  return box.symbols.flatMap(({ name, needed, unlocks }, index) => {
    const found = count(printed, (each) => each === name);
    return [
      ...errorIf(found < needed, ["symbols", index, "needed"], `${needed} are needed, but the cards carry ${found}.`),
      ...errorIf(
        led.includes(unlocks),
        ["symbols", index, "unlocks"],
        `Card ${unlocks} is not locked: a lead or a forced draw reaches it without the symbols.`,
      ),
    ];
  });
}

function documentErrors(box: Case): FieldError[] {
  const opened = [box.introduction, ...box.cards].flatMap(({ opens }) => opens);
  return box.documents.flatMap(({ letter, svg }, index) => {
    const fault = svg && svgError(svg);
    return [
      ...errorIf(!opened.includes(letter), ["documents", index], `Nothing opens document ${letter}.`),
      ...(fault ? [{ path: ["documents", index, "svg"], detail: fault }] : []),
    ];
  });
}

function connectionErrors(box: Case): FieldError[] {
  const meet = (one: Strip, other: Strip): boolean => one.colour === other.colour && FACING[one.edge] === other.edge;
  return box.connections.flatMap(({ cards }, index) => {
    const [one, other] = cards.map((number) => box.deck.get(number));
    if (!one || !other) return [];
    const fit = one !== other && one.strips.some((strip) => other.strips.some((facing) => meet(strip, facing)));
    const detail = "A connection needs two cards with strips of one colour on facing edges, such as right and left.";
    return errorIf(!fit, ["connections", index, "cards"], detail);
  });
}
