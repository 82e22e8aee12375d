import { Problem } from "../../lib/problem.ts";
import { parseAddress } from "../../players/address.ts";

export interface Mailbox {
  email: string;
  /** Empty unless the cell was written as `Name <address>`. */
  name: string;
}

const BRACKETED = /^(?<name>[^<>]*)<(?<address>[^<>]*)>$|^(?<note>[^()@]*)\((?<aside>[^()@]*@[^()]*)\)$/;

export function parseMailbox(cell: string): Mailbox | undefined {
  if (!cell.includes("@")) return undefined;
  const bare = cell.replace(/[,;]$/, "").trim();
  const { name, note, address, aside } = BRACKETED.exec(bare)?.groups ?? {};
  const shown = unquoted(name ?? note ?? "");
  try {
    const email = parseAddress(unquoted(address ?? aside ?? bare).replace(/^'?(mailto:)?/i, ""));
    if (!shown.includes("@")) return { email, name: shown };
    // Mail programs repeat the address as the name. Any other address there is a second person.
    return shown.toLowerCase() === email ? { email, name: "" } : undefined;
  } catch (error) {
    if (error instanceof Problem) return undefined;
    throw error;
  }
}

function unquoted(text: string): string {
  return text.trim().replace(/^(["'])(.*)\1$/, "$2");
}
