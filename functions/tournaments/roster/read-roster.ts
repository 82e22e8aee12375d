import { LIMITS } from "../../lib/limits.ts";
import { checkLength, invalidInput, Problem } from "../../lib/problem.ts";
import { capitalised } from "../../lib/words.ts";
import { parseName } from "../../players/accounts.ts";
import { TOURNAMENT_LIMITS } from "../limits.ts";
import { type RawEntry, type RowProblem, rawEntriesIn } from "./listings.ts";
import { type Mailbox, parseMailbox } from "./mailbox.ts";
import { checkCount, readSheet } from "./sheet.ts";

export interface Invitee {
  row: number;
  name: string;
  email: string;
  /** From 1. Seeds may have gaps and ties. */
  seed?: number;
}

export interface Roster {
  items: Invitee[];
  /** Each names something that was left out. */
  problems: RowProblem[];
}

// Three decimals may be thousands, so 1.000 is refused.
const SEED = /^['#]?(?<number>\+?\d+(?:[.,]\d{0,2}|(?:[.,]\d+)?e[+-]?\d+)?)(?:st|nd|rd|th)?$/i;
const UNSEEDED = /^(?:|[-–—?]|#?n\/?a|none|null|nan|unseeded)$/i;
const QUOTED_CHARACTERS = 80;

export function readRoster(text: string): Roster {
  const invitees = new Map<string, Invitee>();
  const problems: RowProblem[] = [];
  const entries = rawEntriesIn(readSheet(text));
  checkCount("entries", entries.length);
  for (const entry of entries) {
    const read = "detail" in entry ? entry : inviteeOf(entry);
    const first = "email" in read && invitees.get(read.email);
    if ("detail" in read) problems.push(read);
    else if (first) problems.push({ row: read.row, detail: `${read.email} is already listed in row ${first.row}.` });
    else invitees.set(read.email, read);
  }
  if (invitees.size + problems.length === 0) {
    throw invalidInput("The roster lists nobody. Give an email address on each row.");
  }
  if (invitees.size > TOURNAMENT_LIMITS.entrants) {
    const detail = `A tournament is limited to ${TOURNAMENT_LIMITS.entrants} entrants, and the roster lists ${invitees.size}.`;
    throw invalidInput(detail);
  }
  return { items: [...invitees.values()], problems };
}

function inviteeOf({ row, address, name, seed }: RawEntry): Invitee | RowProblem {
  if (address === "") return { row, detail: `There is no email address${name && ` for ${quoted(name)}`}.` };
  const mailbox = parseMailbox(address);
  if (!mailbox) return { row, detail: `${quoted(address)} is not one email address, such as name@example.org.` };
  try {
    return {
      row,
      name: nameOf(name, mailbox),
      email: mailbox.email,
      ...(!UNSEEDED.test(seed) && { seed: parseSeed(seed) }),
    };
  } catch (error) {
    if (error instanceof Problem) return { row, detail: capitalised(error.message) };
    throw error;
  }
}

/** Names are public, so a whole address never serves as one. */
function nameOf(nameCell: string, { name, email }: Mailbox): string {
  const written = [parseMailbox(nameCell)?.name ?? nameCell, name].find((text) => /[\p{L}\p{N}\p{S}]/u.test(text));
  checkLength("name", written, "nameCharacters");
  return parseName(written ?? email.slice(0, Math.min(email.indexOf("@"), LIMITS.nameCharacters)));
}

function parseSeed(text: string): number {
  const seed = Number(SEED.exec(text.slice(0, QUOTED_CHARACTERS).normalize("NFKC"))?.groups?.number?.replace(",", "."));
  if (text.length <= QUOTED_CHARACTERS && Number.isSafeInteger(seed) && seed >= 1) return seed;
  throw invalidInput(`A seed must be a whole number from 1, or left empty, not ${quoted(text)}.`);
}

function quoted(text: string): string {
  return JSON.stringify(text.length > QUOTED_CHARACTERS ? `${text.slice(0, QUOTED_CHARACTERS)}…` : text);
}
