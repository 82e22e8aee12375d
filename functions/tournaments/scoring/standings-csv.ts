import { stringify } from "csv-stringify/sync";
import { capitalised } from "../../lib/words.ts";
import type { Entrant } from "./progress.ts";
import type { Standing } from "./standings.ts";
import type { Tiebreak } from "./tiebreaks.ts";

const HEADINGS: Record<Tiebreak, string> = {
  BUCHHOLZ: "Buchholz",
  BUCHHOLZ_CUT_1: "Buchholz cut 1",
  SONNEBORN_BERGER: "Sonneborn-Berger",
  HEAD_TO_HEAD: "Head-to-head",
};

// A spreadsheet set to split on semicolons or tabs starts a new cell in the middle of a name, quoted or not.
const FORMULA_START = /(?<=^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g;

export function standingsCsv(
  standings: readonly Standing[],
  tiebreaks: readonly Tiebreak[],
  nameOf: (entrant: Entrant) => string,
): string {
  const columns: [string, (standing: Standing) => string | number | undefined][] = [
    ["Place", ({ place }) => place],
    ["Name", ({ entrant }) => nameOf(entrant).replace(FORMULA_START, "'")],
    ["Points", ({ points }) => points],
    ...tiebreaks.map((tiebreak, index): (typeof columns)[number] => [
      HEADINGS[tiebreak],
      (standing) => standing.tiebreaks[index],
    ]),
    ["Wins", ({ wins }) => wins],
    ["Draws", ({ draws }) => draws],
    ["Losses", ({ losses }) => losses],
    ["Forfeits", ({ forfeits }) => forfeits],
    ["Byes", ({ byes }) => byes],
    ["Seed", ({ entrant }) => entrant + 1],
    ["Status", ({ status }) => capitalised(status.toLowerCase())],
  ];
  if (standings.some(({ division }) => division > 0)) columns.unshift(["Division", ({ division }) => division + 1]);
  const rows = standings.map((standing) => columns.map(([, cell]) => cell(standing)));
  // Without the byte-order mark, Excel reads UTF-8 as Windows-1252.
  return stringify([columns.map(([heading]) => heading), ...rows], {
    bom: true,
    record_delimiter: "\r\n",
    quoted_match: /[\r\n]/,
  });
}
