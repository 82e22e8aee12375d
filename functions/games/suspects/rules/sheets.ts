import { range, without } from "../../../lib/lists.ts";
import type { Seat } from "../../core/game.ts";

/** A questionnaire, and the detectives who answer it together. */
export interface Sheet {
  seats: Seat[];
  /** One for each question; empty for a blank. They carry over from one discussion to the next. */
  answers: string[];
  /** How often the answers have changed. */
  draft: number;
  /** Those who have agreed to this draft, in this discussion. */
  confirmed: Seat[];
  /** The answers as filed at each discussion so far. */
  filed: string[][];
  /** The name of the thing that each answer was read as, if any. Both are absent from sheets stored by 0.1.0. */
  readings?: (string | null)[];
  filedReadings?: (string | null)[][];
}

export function blankSheet(seats: Seat[], questions: number): Sheet {
  return { seats, answers: range(questions).map(() => ""), draft: 0, confirmed: [], filed: [] };
}

export function sheetOf(sheets: readonly Sheet[], seat: Seat): Sheet | undefined {
  return sheets.find(({ seats }) => seats.includes(seat));
}

export function updateSheet(sheets: readonly Sheet[], seat: Seat, change: (sheet: Sheet) => Sheet): Sheet[] {
  return sheets.map((sheet) => (sheet.seats.includes(seat) ? change(sheet) : sheet));
}

/** A change withdraws every confirmation, so that nobody is held to words they have not agreed. */
export function writeAnswer(sheet: Sheet, question: number, text: string, reading: string | null): Sheet {
  const at = question - 1;
  if (sheet.answers[at] === text && readingsOf(sheet)[at] === reading) return sheet;
  const [answers, readings] = [sheet.answers.with(at, text), readingsOf(sheet).with(at, reading)];
  return { ...sheet, answers, readings, draft: sheet.draft + 1, confirmed: [] };
}

export function readingsOf({ answers, readings }: Sheet): (string | null)[] {
  return readings ?? answers.map(() => null);
}

export function isAgreed({ seats, confirmed }: Pick<Sheet, "seats" | "confirmed">): boolean {
  return without(seats, confirmed).length === 0;
}

export function fileSheet(sheet: Sheet): Sheet {
  const filedReadings = [...(sheet.filedReadings ?? []), readingsOf(sheet)];
  return { ...sheet, confirmed: [], filed: [...sheet.filed, sheet.answers], filedReadings };
}

/** The sheets without this seat. One that nobody is left to answer is thrown away. */
export function withdraw(sheets: readonly Sheet[], seat: Seat): Sheet[] {
  return updateSheet(sheets, seat, (sheet) => ({
    ...sheet,
    seats: without(sheet.seats, [seat]),
    confirmed: without(sheet.confirmed, [seat]),
  })).filter(({ seats }) => seats.length > 0);
}

/** The seat takes a copy, and with it the credit for all that the team has filed so far. */
export function split(sheets: readonly Sheet[], seat: Seat): Sheet[] {
  const shared = sheetOf(sheets, seat);
  return [...withdraw(sheets, seat), ...(shared ? [{ ...shared, seats: [seat], confirmed: [] }] : [])];
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}
