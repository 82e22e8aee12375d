import type { Opponent } from "../../../matches/setup/seating.ts";

/** One thing that a reply asks for. */
export type Command = {
  /** As the sender wrote it, or as it is proposed. */
  text: string;
  /** The same for every way of writing it. */
  canonical: string;
  /** How easily it is written by accident: a bare word, any words at all after a verb, or neither. */
  shape: "BARE" | "FREE" | "PARTICULAR";
} & Request;

export type Request =
  | { kind: "MOVE"; needsPrompt: boolean }
  | { kind: "SAY"; words: string }
  | { kind: "SHOW"; what: "STATUS" | "SHEET" | "RULES" }
  | { kind: "ACCEPT"; name?: string }
  | { kind: "NAME"; name: string }
  /** No days ends it. */
  | { kind: "VACATION"; days: number }
  | { kind: "PLAY"; game: string; opponents: Opponent[]; days?: number }
  | { kind: "DECLINE" | "REMATCH" | "CHECK_IN" | "WITHDRAW" }
  /** It was meant for a command. It is refused in its turn, which stops those after it. */
  | { kind: "UNREADABLE"; why: string };

/** Text that is no command. */
export interface Fault {
  why: string;
  /** How many verbs and names were read before the fault. With none, it does not even begin as a command does. */
  namesRead: number;
}

/** What can be asked for in reply to one letter. */
export interface Grammar {
  read(text: string): Command | Fault;
  /** What a sentence, or a command with a slip in it, most likely asks for. */
  guess(text: string): Command[];
  /** For words that ask for nothing: the remark to propose, if they seem meant for the other players. */
  asTableTalk(text: string): Command[];
  /** Why a move cannot be made at this moment, if it cannot. */
  refusalOf(command: Command): string | undefined;
  /** What a legal move would give up, which a guess may have missed in the words. */
  cautionFor(command: Command): string | undefined;
  /** The command in the full words in which it is proposed. */
  spell(command: Command): Command;
}

export const NO_COMMAND: Fault = { why: "", namesRead: 0 };

export function isCommand(read: Command | Fault): read is Command {
  return "kind" in read;
}

export function commandOf(text: string, shape: Command["shape"], request: Request): Command {
  return { text, canonical: JSON.stringify(request), shape, ...request };
}

/** A move's kind, or any other command's. */
export function verbOf({ kind, canonical }: Command): string {
  return kind === "MOVE" ? (canonical.split(" ")[0] ?? "") : kind;
}
