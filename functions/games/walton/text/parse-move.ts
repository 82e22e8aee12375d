import { memoiseByObject } from "../../../lib/memoise.ts";
import { joinWords, wordsOf } from "../../../lib/words.ts";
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
const VERBS = vocabulary<Move["kind"]>([...KINDS.map((kind) => [kind, kind] as const), ["order", "orders"]]);

interface Names {
  suspects: Vocabulary<Initial>;
  references: Vocabulary<Reference>;
  motives: Vocabulary<number>;
  weapons: Vocabulary<number>;
}

const namesOn = memoiseByObject((board: Board): Names => {
  const suspects = board.suspects.flatMap(({ initial, name }) => {
    const words = wordsOf(name).filter((word) => word.length > 1);
    return [initial, name, words.join(" "), ...words].map((said): [string, Initial] => [said, initial]);
  });
  const rooms = board.rooms.flatMap(({ name }) =>
    [name, name.replace(/ Room$/, "")].map((said): [string, Reference] => [said, name]),
  );
  return {
    suspects: vocabulary(suspects),
    references: vocabulary([...suspects, ...rooms]),
    motives: vocabulary(board.motives.map(({ name, number }) => [name, number])),
    weapons: vocabulary(board.weapons.map(({ name, number }) => [name, number])),
  };
});

export function parseMove(text: string, board: Board): Move | Refusal {
  // The reader drops punctuation, but a semicolon parts orders and payments, so it is turned into a word.
  const worded = text.replace(/[;\s]+$/, "").replaceAll(";", " also ");
  return readWhole(worded, (reader) => readMove(reader, namesOn(board)));
}

function readMove(reader: MoveReader, names: Names): Move {
  const kind = reader.maybe(VERBS) ?? reader.expected(joinWords(KINDS, "or"));
  switch (kind) {
    case "ready":
      return reader.done ? { kind } : { kind, orders: readOrders(reader, names) };
    case "orders":
      return { kind, orders: readOrders(reader, names) };
    case "ask": {
      reader.skip("about");
      const references = reader.many(() => readName(reader, names.references));
      return reader.done ? { kind, references } : reader.expected("a suspect or a room");
    }
    case "offer":
      return reader.skip("nothing") ? { kind: "pass" } : { kind, cards: readCards(reader) };
    case "trade":
      return { kind, payments: readPayments(reader) };
    case "continue":
      return { kind, ...readKeep(reader), ...readNewOrders(reader, names) };
    case "accuse":
      return { ...readAccusation(reader, names), ...readKeep(reader) };
    default:
      return { kind };
  }
}

function readName<T>(reader: MoveReader, known: Vocabulary<T>): T | undefined {
  reader.skip("also");
  reader.skip("the");
  return reader.maybe(known);
}

function readReferences(reader: MoveReader, { references }: Names): Reference[] {
  const named = reader.many(() => {
    reader.skip("the");
    return reader.maybe(references);
  });
  return named.length > 0 ? named : reader.expected("a suspect or a room");
}

function readNumbers(reader: MoveReader, what: string): number[] {
  const numbers = reader.many(() => reader.number());
  return numbers.length > 0 ? numbers : reader.expected(what);
}

function readCards(reader: MoveReader): number[] {
  reader.skip("card", "cards");
  return readNumbers(reader, "the number of a card");
}

function readPayments(reader: MoveReader): Payment[] {
  reader.skip("also");
  reader.skip("with");
  reader.skip("seat");
  const seat = reader.number() ?? reader.expected("the number of a seat");
  if (!reader.skip("for")) reader.expected('"for", and the cards that you give');
  return [{ seat, cards: readCards(reader) }, ...(reader.done ? [] : readPayments(reader))];
}

function readKeep(reader: MoveReader): { keep?: number[] } {
  reader.skip("also");
  return reader.skip("keep", "keeping") ? { keep: readCards(reader) } : {};
}

function readNewOrders(reader: MoveReader, names: Names): { orders?: Order[] } {
  reader.skip("also");
  return reader.skip("orders", "order") ? { orders: readOrders(reader, names) } : {};
}

function readAccusation(reader: MoveReader, { suspects, motives, weapons }: Names): MoveOf<"accuse"> {
  const readSuspect = () => readName(reader, suspects) ?? reader.expected("a suspect");
  const readMotive = () => readName(reader, motives) ?? reader.number() ?? reader.expected("a motive");
  const readWeapon = () => readName(reader, weapons) ?? reader.number() ?? reader.expected("a weapon");

  function readHelp(): { accomplice: Initial; accompliceMotive: number } | undefined {
    reader.skip("also");
    return reader.skip("with") ? { accomplice: readSuspect(), accompliceMotive: readMotive() } : undefined;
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
    reader.skip("also");
    orders.push(readOrder(reader, names));
  }
  return orders;
}

/** Limits may come in any order. One that is said again begins the next order. */
function readOrder(reader: MoveReader, names: Names): Order {
  const order: Order = {};
  const readLimit = () => reader.number() ?? reader.expected("a number");
  if (reader.skip("to")) {
    reader.skip("seat", "seats");
    order.to = readNumbers(reader, "the number of a seat");
  }
  const addressed = Object.keys(order).length;
  for (;;) {
    if (!order.hold && reader.skip("hold")) order.hold = readCards(reader);
    else if (!order.hide && reader.skip("hide")) order.hide = readReferences(reader, names);
    else if (order.maxValue === undefined && reader.skip("value")) order.maxValue = readLimit();
    else if (order.maxTotal === undefined && reader.skip("cap")) order.maxTotal = readLimit();
    else return Object.keys(order).length > addressed ? order : reader.expected("hold, hide, value or cap");
  }
}
