import { LIMITS } from "./limits.ts";
import { invalidInput, type Problem } from "./problem.ts";

export interface Page<Item> {
  items: Item[];
  /** The `after` for the next page, or `null` on the last. */
  next: string | null;
}

export interface Paging {
  after?: string;
  limit: number;
}

export function checkPaging({ after, limit }: Paging, cursor: RegExp): void {
  if (limit < 1 || limit > LIMITS.pageSize) {
    throw invalidInput(`limit must be from 1 to ${LIMITS.pageSize}, not ${limit}.`);
  }
  if (after !== undefined && !cursor.test(after)) throw unknownCursor();
}

export function unknownCursor(): Problem {
  return invalidInput("after must be a cursor from an earlier page of this list.");
}

/** From rows that were read with a limit one higher than was asked for, which shows whether more follow. */
export function pageOf<Row>(rows: Row[], { limit }: Paging, cursorOf: (row: Row) => string): Page<Row> {
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return { items: rows.slice(0, limit), next: last === undefined ? null : cursorOf(last) };
}
