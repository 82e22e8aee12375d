import { memoiseByObject } from "../../../lib/memoise.ts";
import { joinWords, wordsOf } from "../../../lib/words.ts";
import type { Seat } from "../../core/game.ts";
import { type MoveReader, readWhole, type Vocabulary, vocabulary } from "../../core/move-reader.ts";
import type { Refusal } from "../../core/refusal.ts";
import type { Board, Initial, Reference } from "../board/board.ts";
import type { Move, MoveOf, Order, Payment } from "../rules/moves.ts";

const KINDS: Move["kind"][] = [
  "ask",
  "offer",
  "trade",
  "draw",
  "pass",
  "continue",
  "accuse",
  "orders",
  "ready",
  "adjourn",
  "persist",
];
const VERBS = vocabulary<Move["kind"]>([
  ...KINDS.map((kind) => [kind, kind] as const),
  ["order", "orders"],
  ["keep investigating", "continue"],
]);

const NEW = vocabulary(["new", "new cards", "new ones"].map((words) => [words, true]));
const HOLD_NEW = vocabulary(["hold new", "hold new cards"].map((words) => [words, true]));
const ONLY = vocabulary(["only", "offer only", "only offer"].map((words) => [words, true]));
const KEEP = vocabulary([["keep", true]]);

interface BoardNames {
  suspects: Vocabulary<Initial>;
  references: Vocabulary<Reference>;
  motives: Vocabulary<number>;
  weapons: Vocabulary<number>;
}

type Names = BoardNames & { players: Vocabulary<Seat> };

const namesOn = memoiseByObject((board: Board): BoardNames => {
  const [suspects, rooms] = [suspectNames(board), roomNames(board)];
  return {
    suspects: vocabulary(suspects),
    references: vocabulary([...suspects, ...rooms]),
    motives: vocabulary(board.motives.map(({ name, number }) => [name, number])),
    weapons: vocabulary(board.weapons.map(({ name, number }) => [name, number])),
  };
});

export function suspectNames({ suspects }: Board): [string, Initial][] {
  return suspects.flatMap(({ initial, name }) => {
    const words = wordsOf(name).filter((word) => word.length > 1);
    return [initial, name, words.join(" "), ...words].map((said): [string, Initial] => [said, initial]);
  });
}

export function roomNames({ rooms }: Board): [string, Reference][] {
  return rooms.flatMap(({ name }) =>
    [name, name.replace(/ Room$/, "")].map((said): [string, Reference] => [said, name]),
  );
}

/** Each player's whole name and first name. One that two players share names neither. */
export function playerNames(names: readonly string[]): [string, Seat][] {
  const unshared = (all: [string, Seat][]): [string, Seat][] =>
    all.filter(([name, seat]) => name && all.every(([other, its]) => other !== name || its === seat));
  const whole = names.map((name, seat): [string, Seat] => [wordsOf(name).join(" "), seat]);
  const first = whole.map(([name, seat]): [string, Seat] => [name.split(" ")[0] ?? "", seat]);
  return [...unshared(whole), ...unshared(first)];
}

export function parseMove(text: string, board: Board, players: readonly string[] = []): Move | Refusal {
  // The reader drops punctuation, but a semicolon parts orders and payments, so it is turned into a word.
  const worded = text.replace(/[;\s]+$/, "").replaceAll(";", " also ");
  return readWhole(worded, (reader) =>
    readMove(reader, { ...namesOn(board), players: vocabulary(playerNames(players)) }),
  );
}

function readMove(reader: MoveReader, names: Names): Move {
  const kind = reader.maybe(VERBS) ?? (reader.isAt(KEEP) ? "continue" : reader.expected(joinWords(KINDS, "or")));
  switch (kind) {
    case "ready":
      reader.skip("ready");
      if (reader.done) return { kind };
      reader.skipAll("also", "orders");
      return { kind, orders: readOrders(reader, names) };
    case "orders":
      return { kind, orders: readOrders(reader, names) };
    case "ask": {
      reader.skip("about");
      const references = reader.many(() => readName(reader, names.references), "ask", "about");
      return reader.done ? { kind, references } : reader.expected("a suspect or a room");
    }
    case "offer":
      return reader.skip("nothing") ? { kind: "pass" } : { kind, cards: readCards(reader, "offer") };
    case "trade":
      return { kind, payments: readPayments(reader, names) };
    case "continue": {
      reader.skip("continue");
      const kept = readKeep(reader);
      if (kept.keep) reader.skipAll("also", "continue");
      return { kind, ...kept, ...readNewOrders(reader, names) };
    }
    case "accuse":
      return { ...readAccusation(reader, names), ...readKeep(reader) };
    default:
      return { kind };
  }
}

function readName<T>(reader: MoveReader, known: Vocabulary<T>): T | undefined {
  reader.skipAll("also", "the");
  return reader.named(() => reader.maybe(known));
}

function readReferences(reader: MoveReader, { references }: Names): Reference[] {
  const named = reader.many(() => {
    reader.skip("the");
    return reader.named(() => reader.maybe(references));
  });
  return named.length > 0 ? named : reader.expected("a suspect or a room");
}

function readCards(reader: MoveReader, ...joiners: string[]): number[] {
  reader.skip("card", "cards");
  const cards = reader.numbers("card", ...joiners);
  return cards.length > 0 ? cards : reader.expected("the number of a card");
}

function readSeat(reader: MoveReader, { players }: Names): Seat | undefined {
  reader.skip("seat", "seats");
  return reader.number() ?? reader.maybe(players);
}

function readPayments(reader: MoveReader, names: Names): Payment[] {
  reader.skipAll("also", "trade", "with");
  const seat = readSeat(reader, names) ?? reader.expected("a player's name or the number of a seat");
  if (!reader.skip("for")) reader.expected('"for", and the cards that you give');
  return [{ seat, cards: readCards(reader) }, ...(reader.done ? [] : readPayments(reader, names))];
}

function readKeep(reader: MoveReader): { keep?: number[] } {
  reader.skipAll("also", "and");
  return reader.skip("keep", "keeping") ? { keep: readCards(reader, "keep", "continue") } : {};
}

function readNewOrders(reader: MoveReader, names: Names): { orders?: Order[] } {
  reader.skip("also");
  return reader.skip("orders", "order") ? { orders: readOrders(reader, names) } : {};
}

function readAccusation(reader: MoveReader, { suspects, motives, weapons }: Names): MoveOf<"accuse"> {
  function readNumbered(label: string, known: Vocabulary<number>): number {
    reader.skipAll("also", "and", "the", label);
    return reader.named(() => reader.maybe(known) ?? reader.number()) ?? reader.expected(`a ${label}`);
  }
  function readSuspect(): Initial {
    reader.skip("suspect", "killer", "accomplice");
    return readName(reader, suspects) ?? reader.expected("a suspect");
  }
  const readMotive = () => readNumbered("motive", motives);
  const readWeapon = () => readNumbered("weapon", weapons);

  function readHelp(): { accomplice: Initial; accompliceMotive: number } | undefined {
    reader.skip("also");
    return reader.skip("with", "accomplice")
      ? { accomplice: readSuspect(), accompliceMotive: readMotive() }
      : undefined;
  }

  const killer = { suspect: readSuspect(), motive: readMotive() };
  // The accomplice may come before the weapon or after it.
  const help = readHelp();
  return { kind: "accuse", ...killer, weapon: readWeapon(), ...(help ?? readHelp()) };
}

function readOrders(reader: MoveReader, names: Names): Order[] {
  if (reader.skip("clear")) return [];
  const orders = [readOrder(reader, names)];
  while (!reader.done) {
    reader.skipAll("also", "orders", "order");
    orders.push(readOrder(reader, names));
  }
  return orders;
}

/** What follows "hold": "3 4", "3 4 new" or "3 and new cards". */
function readHeld(reader: MoveReader): Order {
  return { hold: readCards(reader), ...(reader.maybe(NEW) && { holdNew: true }) };
}

/** The "3 4" of "hold new 3 4". */
function readMoreHeld(reader: MoveReader, { hold = [] }: Order): Order {
  reader.skip("and");
  const more = reader.numbers();
  return more.length > 0 ? { hold: [...hold, ...more] } : {};
}

/** Limits may come in any order. One that is said again begins the next order. */
function readOrder(reader: MoveReader, names: Names): Order {
  const order: Order = {};
  const readLimit = () => reader.number() ?? reader.expected("a number");
  if (reader.skip("to")) {
    order.to = reader.many(() => readSeat(reader, names));
    if (order.to.length === 0) reader.expected("a player's name or the number of a seat");
  }
  const addressed = Object.keys(order).length;
  for (;;) {
    if (!order.holdNew && reader.maybe(HOLD_NEW)) Object.assign(order, { holdNew: true }, readMoreHeld(reader, order));
    else if (!order.hold && reader.skip("hold")) Object.assign(order, readHeld(reader));
    else if (!order.only && reader.maybe(ONLY)) order.only = readCards(reader, "only");
    else if (!order.hide && reader.skip("hide")) order.hide = readReferences(reader, names);
    else if (order.maxValue === undefined && reader.skip("value")) order.maxValue = readLimit();
    else if (order.maxTotal === undefined && reader.skip("cap")) order.maxTotal = readLimit();
    else return Object.keys(order).length > addressed ? order : reader.expected("hold, only, hide, value or cap");
  }
}
