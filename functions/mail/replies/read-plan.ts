import type { Context } from "../../context/context.ts";
import { DAY } from "../../lib/time.ts";
import { namesAt, seatAt } from "../../matches/model/match.ts";
import { claimProposal } from "../../players/proposals.ts";
import { REPLY_LIMITS } from "../limits.ts";
import { refereeAddress } from "../reply-address.ts";
import { type Addressee, type Proposal, tournamentOf } from "./addressee.ts";
import { type Command, type Grammar, isCommand } from "./commands/command.ts";
import { interpretConfirmation } from "./commands/confirmation.ts";
import { grammarOf, movesOf } from "./commands/grammar.ts";
import { interpret, isEmpty, linesOfReply, type Reading } from "./commands/interpret.ts";
import { type Line, startsSmall } from "./commands/lines.ts";
import { guessNewMatch } from "./commands/new-match.ts";

/** What a player wrote, and how far it can be trusted. */
export interface Written {
  typed: string;
  /** A postscript may stand below it. */
  signature: string;
  senderName: string;
  /** Its wording is that of an out-of-office reply, which a person who is going away might use too. */
  soundsAutomatic: boolean;
  /** It did not come to the reply address of what it asks for, so nothing in it is sure. */
  needsConfirming: boolean;
}

/** A verb that runs on into a sentence: "Answer 3 quick questions about our service". */
const RUNS_ON = /^\p{Lu}\p{L}*( \d+)? \p{Ll}\S*( \S+){2}/u;

/** Every out-of-office reply tells of a vacation, but none speaks of these. */
const ABOUT_CLOCKS = /\b(clocks?|pause|game|match|(put|mark) me)\b/i;

export function grammarFor(context: Context, addressee: Addressee): Grammar {
  const { table, token } = addressee;
  const scope = {
    isAtTable: table !== undefined,
    isInvited: table ? table.prompt === 0 : "tournament" in token,
    isInTournament: tournamentOf(addressee) !== undefined,
    isOver: table?.loaded.match.status === "FINISHED",
    others: table ? namesAt(table.loaded.match).toSpliced(table.seat, 1) : [],
    now: context.now(),
  };
  return grammarOf(scope, table && movesOf(table.loaded, table.seat));
}

/** What a reply asks for. `message` is its id, under which it takes up any proposal that it answers. */
export async function readPlan(
  context: Context,
  addressee: Addressee,
  written: Written,
  message: string,
): Promise<Reading> {
  const { account, proposal } = addressee;
  const grammar = grammarFor(context, addressee);
  const below = linesOfReply(written.signature, "", grammar).map((line) => ({ ...line, isFooter: true }));
  const all = [...linesOfReply(written.typed, written.senderName, grammar), ...below];
  const lines = written.soundsAutomatic ? all.filter((line, index) => mayBeAPersons(line, index, grammar)) : all;
  const [given, read] = proposal
    ? interpretConfirmation(lines, proposal.commands, grammar)
    : [undefined, interpret(lines, grammar)];
  const reading = adjusted(context, addressee, written, read, grammar, given === undefined);
  if (!proposal) return reading;
  const lapsed = whyLapsed(context, addressee, proposal);
  // The answer will be the newest letter, so it must ask again if a "yes" to it is to work.
  const asksAgain = isEmpty(reading) && !lapsed && !written.soundsAutomatic;
  if (!given) return asksAgain ? { ...reading, unsure: proposal.commands } : reading;

  const noted = (note: string): Reading => ({ ...reading, notes: [note, ...reading.notes] });
  if (!(await claimProposal(context, account.id, proposal.id, message)))
    return noted("You have answered that question already, so nothing more was done.");
  if (given === "NO")
    return reading.unsure.length + reading.sure.length > 0 ? reading : noted("Very well: it was not played.");
  if (lapsed) return { sure: [], unsure: [], doubtful: reading.sure, notes: [`Nothing was played. ${lapsed}`] };
  return { ...reading, sure: [...proposal.commands, ...reading.sure] };
}

/** In what sounds like an out-of-office reply, footers and sentences that only begin like a command are a machine's. */
function mayBeAPersons({ text, isFooter }: Line, index: number, grammar: Grammar): boolean {
  const read = grammar.read(text);
  if (isFooter) return false;
  if (!isCommand(read)) return read.namesRead === 0 || startsSmall(text);
  return index === 0 || read.shape !== "FREE" || !RUNS_ON.test(text);
}

function adjusted(
  context: Context,
  addressee: Addressee,
  written: Written,
  read: Reading,
  grammar: Grammar,
  isAmending: boolean,
): Reading {
  const { typed, soundsAutomatic, needsConfirming } = written;
  // To show something does no harm, so it needs no confirming.
  const isShow = ({ kind }: Command): boolean => kind === "SHOW";
  const mayRun = (command: Command): boolean => !needsConfirming || isShow(command) || command.kind === "UNREADABLE";
  const guessed = read.unsure.filter(({ kind }) => kind !== "VACATION" || !soundsAutomatic || ABOUT_CLOCKS.test(typed));
  const unsure = [...read.sure.filter((command) => !mayRun(command)).map(grammar.spell), ...guessed];

  // In a match, to name a game and a friend is small talk unless it opens with the verb.
  const isSmallTalk = addressee.table?.loaded.match.status === "ACTIVE" && !/^play\b/i.test(typed);
  const isBusy = soundsAutomatic || [...read.sure, ...read.unsure].some(({ kind }) => kind !== "UNREADABLE");
  // "Yes, but with a week a turn" amends the match that was proposed.
  const offered = isAmending ? (addressee.proposal?.commands.find(({ kind }) => kind === "PLAY")?.text ?? "") : "";
  const own = [addressee.account.address, refereeAddress(context) ?? ""];
  const asked = isBusy || isSmallTalk ? [] : guessNewMatch(`${typed}\n${offered}`, context.games.latest, own);
  return {
    ...read,
    sure: asked.length > 0 ? [] : [...read.sure.filter(mayRun), ...unsure.filter(isShow)],
    unsure: [...unsure.filter((command) => !isShow(command)), ...asked],
  };
}

function whyLapsed({ now }: Context, { table }: Addressee, { commands, at, wasWanted }: Proposal): string | undefined {
  if (table && commands.some(({ kind }) => kind === "MOVE")) {
    const { prompts, wanted } = seatAt(table.loaded.match, table.seat);
    const isSame = prompts === table.prompt && (wanted !== null) === wasWanted;
    return isSame ? undefined : "The match has moved on since that question.";
  }
  return now() > at + REPLY_LIMITS.daysToConfirm * DAY ? "That question is too old. Please ask again." : undefined;
}
