import { count, distinct } from "../../lib/lists.ts";
import { type Columns, columnsNamedBy } from "./headings.ts";
import { parseMailbox } from "./mailbox.ts";
import type { Row } from "./sheet.ts";

/** What a row says of one person, not yet checked. */
export interface RawEntry {
  row: number;
  address: string;
  name: string;
  seed: string;
}

export interface RowProblem {
  row: number;
  detail: string;
}

const HEADER_WITHIN = 30;
const DECORATION = /^(```\w*|[-=_ :]+|(grand )?totals?\b[^@]*)$/i;

export function rawEntriesIn(sheet: readonly Row[]): (RawEntry | RowProblem)[] {
  const rows = sheet.filter(({ cells }) => !DECORATION.test(cells.join(" ").trim()));
  const header = findHeader(rows);
  if (!header) return withoutTitles(rows).flatMap(readWithoutHeader);
  const aboveHeader = rows.filter((row) => row.row < header.row && hasMailbox(row));
  const headings = `${header.cells}`;
  const body = rows.filter(({ row, cells }) => row > header.row && `${cells}` !== headings);
  const named = columnsNamedBy(header.cells);
  const columns = { ...named, email: named.email ?? likeliestEmailColumn(body) };
  return [
    ...aboveHeader.map(({ row }) => ({
      row,
      detail: `This row is above the header in row ${header.row}, so it was left out.`,
    })),
    ...body.map((row) => readByHeader(row, columns, header.cells.length)),
  ];
}

/** The row with the most known headings. Of two, the later, since a title may read "Players". */
function findHeader(rows: readonly Row[]): Row | undefined {
  const firstEntry = rows.find(hasMailbox)?.row ?? Infinity;
  let best: { header?: Row; known: number } = { known: 0 };
  for (const row of rows.slice(0, HEADER_WITHIN).filter((candidate) => !hasMailbox(candidate))) {
    const known = Object.keys(columnsNamedBy(row.cells)).length;
    const isBetter = row.row < firstEntry ? known >= Math.max(best.known, 1) : known > Math.max(best.known, 1);
    if (isBetter) best = { header: row, known };
  }
  const isTitle =
    best.header && filledCells(best.header) === 1 && rows.some((row) => hasMailbox(row) && filledCells(row) > 1);
  return isTitle ? undefined : best.header;
}

function readByHeader({ row, cells }: Row, columns: Columns, width: number): RawEntry | RowProblem {
  const cell = (column: number | undefined) => (column === undefined ? "" : (cells[column] ?? ""));
  const address = cell(columns.email);
  const overflow = cells.slice(width).join("");
  if (overflow.includes("@") || (overflow && !address.includes("@"))) {
    return {
      row,
      detail: "This row has more cells than the header. Give each person a row, and quote a name with a comma.",
    };
  }
  // Beside a first name alone, "Name" or "Nom" may be the surname; beside a surname alone, the first name.
  const [first, whole, last] = [cell(columns.firstName), cell(columns.name), cell(columns.lastName)];
  const parts = first && last ? [first, last] : [first, whole, last];
  const isWhole = whole !== "" && whole.includes(first) && whole.includes(last);
  return { row, address, name: isWhole ? whole : parts.filter(Boolean).join(" "), seed: cell(columns.seed) };
}

/** One person with a name beside their address, or many pasted from a mail's recipients. */
function readWithoutHeader({ row, cells }: Row): RawEntry[] {
  const addresses = cells.filter((cell) => cell.includes("@"));
  if (addresses.length > 1) return cells.filter(Boolean).map((address) => ({ row, address, name: "", seed: "" }));
  const [name = ""] = cells.filter((cell) => !cell.includes("@") && /\p{L}/u.test(cell));
  return [{ row, address: addresses[0] ?? "", name, seed: "" }];
}

/** A title is a lone cell above the first address, and does not look like a mistyped one. */
function withoutTitles(rows: readonly Row[]): readonly Row[] {
  const isTitle = (row: Row) => filledCells(row) === 1 && !row.cells.some((cell) => /@|\w\.[a-z]{2,}$/.test(cell));
  const start = rows.findIndex((row) => !isTitle(row));
  return start < 0 ? [] : rows.slice(start);
}

function likeliestEmailColumn(rows: readonly Row[]): number | undefined {
  const found = rows.map(({ cells }) => cells.findIndex(parseMailbox)).filter((column) => column >= 0);
  const times = (column: number) => count(found, (other) => other === column);
  return distinct(found).sort((a, b) => times(b) - times(a))[0];
}

function hasMailbox({ cells }: Row): boolean {
  return cells.some(parseMailbox);
}

function filledCells({ cells }: Row): number {
  return count(cells, Boolean);
}
