import { assertDefined, without } from "../../../lib/lists.ts";
import { joinWords } from "../../../lib/words.ts";
import type { Seat } from "../../core/game.ts";
import type { MarkChange } from "../../core/marking.ts";
import { type Refusal, refuse } from "../../core/refusal.ts";
import { TEXT_LIMITS } from "../packs/limits.ts";
import { losersBy } from "./review.ts";
import { saysAlready } from "./scoring.ts";
import { mayDraw } from "./shares.ts";
import { isAgreed, oneLine, type Sheet } from "./sheets.ts";
import type { Move, Phase } from "./state.ts";
import { type Dossier, openLeads, type Reveal, readAnswer, type View } from "./view.ts";

type CheckResult = Refusal | undefined;

const NAMES_SHOWN = 6;

const PHASES: Record<Move["kind"], readonly Phase[]> = {
  draw: ["INVESTIGATION"],
  pass: ["INVESTIGATION"],
  connect: ["INVESTIGATION", "DISCUSSION", "REVIEW"],
  say: ["INVESTIGATION", "DISCUSSION", "REVIEW"],
  answer: ["INVESTIGATION", "DISCUSSION"],
  confirm: ["DISCUSSION"],
  split: ["DISCUSSION"],
  overrule: ["REVIEW"],
  accept: ["REVIEW"],
};

const PHASE_DESCRIPTIONS: Record<Phase, string> = {
  INVESTIGATION: "the team is drawing cards",
  DISCUSSION: "the team is in discussion until every sheet is confirmed",
  REVIEW: "the solution is out, and only the marks remain to be accepted",
  CLOSED: "the case is closed",
  ABANDONED: "the case was abandoned",
};

export function check({ seat, phase, present, dossier }: View, move: Move): CheckResult {
  if (seat === null || !dossier || !present.includes(seat)) {
    return refuse("NOT_ON_THE_CASE", "Only a detective who is on the case can do that.");
  }
  if (!PHASES[move.kind].includes(phase)) {
    return refuse("WRONG_PHASE", `You cannot ${move.kind} now: ${PHASE_DESCRIPTIONS[phase]}.`);
  }

  switch (move.kind) {
    case "draw":
      return checkLead(dossier, move.card) ?? checkShare(dossier, seat);
    case "pass":
      return checkShare(dossier, seat) ?? checkOthersCanDraw(dossier, without(present, [seat]));
    case "connect":
      return checkPair(dossier, move.card, move.other);
    case "say":
      if (move.text.trim() === "") return refuse("NOTHING_SAID", 'Put your words after "say".');
      return checkText("A remark", move.text, TEXT_LIMITS.remark);
    case "answer":
      return (
        checkDrafting(assertDefined(dossier.sheet), move.question) ??
        checkReplacement(assertDefined(dossier.sheet), move) ??
        checkText("An answer", move.text, TEXT_LIMITS.answer) ??
        checkReading(dossier, move.question, oneLine(move.text))
      );
    case "confirm":
      return checkConfirmation(assertDefined(dossier.sheet), seat, move.draft);
    case "split":
      return checkSplit(assertDefined(dossier.sheet));
    case "overrule":
      return (
        checkOverruling(assertDefined(dossier.reveal), move.mark, move.right) ??
        checkDispute(assertDefined(dossier.reveal), move, seat, present)
      );
    case "accept":
      if (!dossier.reveal?.accepted.includes(seat)) return undefined;
      return refuse("ALREADY_ACCEPTED", "You have already accepted these marks.");
  }
}

function checkLead(dossier: Dossier, card: number): CheckResult {
  const open = openLeads(dossier).map((lead) => lead.card);
  if (open.includes(card)) return undefined;
  const instead = `You may draw ${joinWords(open, "or")}.`;
  if (hasRead(dossier, card)) return refuse("CARD_READ", `Card ${card} has been read already. ${instead}`);
  if (dossier.removed.includes(card)) return refuse("CARD_REMOVED", `Card ${card} has been removed. ${instead}`);
  return refuse("NO_LEAD", `Nothing that you have read leads to card ${card}. ${instead}`);
}

function checkShare({ shares, passed }: Dossier, seat: Seat): CheckResult {
  if (mayDraw({ ration: shares, passed }, seat)) return undefined;
  if (passed.includes(seat)) return refuse("PASSED", "You have left the rest of this stage's draws to the others.");
  return refuse("SHARE_SPENT", "You have used your share of this stage's draws. The rest belong to the others.");
}

function checkOthersCanDraw({ passed }: Dossier, others: readonly Seat[]): CheckResult {
  if (without(others, passed).length > 0) return undefined;
  return refuse("LAST_TO_DRAW", "Nobody else is left to draw in this stage, so you cannot pass.");
}

function checkPair(dossier: Dossier, card: number, other: number): CheckResult {
  const unread = [card, other].find((number) => !hasRead(dossier, number));
  if (unread !== undefined) return refuse("CARD_UNREAD", `Card ${unread} has not been read, so it cannot be compared.`);
  return card === other ? refuse("SAME_CARD", "Name two different cards.") : undefined;
}

function checkText(what: string, text: string, longest: number): CheckResult {
  const { length } = [...text];
  if (length > longest) return refuse("TEXT_LENGTH", `${what} may have ${longest} characters; yours has ${length}.`);
  if (/[^\P{Cc}\s]/u.test(text)) return refuse("TEXT_CONTROL", `${what} may not hold control characters.`);
  return undefined;
}

function checkDrafting(sheet: Sheet, question: number): CheckResult {
  if (sheet.answers[question - 1] === undefined) {
    return refuse("NO_QUESTION", `There is no question ${question}: they run from 1 to ${sheet.answers.length}.`);
  }
  return checkUnsealed(sheet);
}

/** Writing the words that are there already overwrites nothing, so a retry is harmless. */
function checkReplacement({ answers }: Sheet, move: Extract<Move, { kind: "answer" }>): CheckResult {
  const { question, text, replaces } = move;
  const present = answers[question - 1];
  if (replaces === undefined || present === oneLine(replaces) || present === oneLine(text)) return undefined;
  const now = present ? `now says “${present}”` : "is now blank";
  return refuse("ANSWER_CHANGED", `The answer to question ${question} has changed since you read it, and ${now}.`);
}

function checkReading(dossier: Dossier, question: number, text: string): CheckResult {
  const reading = readAnswer(dossier, question, text);
  if (reading?.kind !== "DENIAL" && reading?.kind !== "SEVERAL") return undefined;
  const names = reading.things.slice(0, NAMES_SHOWN).map(({ name }) => name);
  const quoting = "To have your own words filed as they are, put them in quotation marks.";
  if (reading.kind === "DENIAL") {
    return refuse(
      "ANSWER_DENIAL",
      `That seems to say what the answer to question ${question} is not. Name the one that it is. ${quoting}`,
    );
  }
  const [first] = names;
  const open = names.length > 1 ? `could mean ${joinWords(names, "or")}` : "seems to offer more than one answer";
  const example = first ? `, as in "answer ${question} ${first}"` : "";
  return refuse("ANSWER_SEVERAL", `That ${open}. Name just one${example}. ${quoting}`);
}

function checkUnsealed(sheet: Sheet): CheckResult {
  if (!isAgreed(sheet)) return undefined;
  return refuse("SHEET_SEALED", "Your sheet is sealed for this discussion. It can change again in any later stage.");
}

function checkConfirmation(sheet: Sheet, seat: Seat, draft: number = sheet.draft): CheckResult {
  if (sheet.confirmed.includes(seat)) return refuse("ALREADY_CONFIRMED", "You have already confirmed this draft.");
  if (draft === sheet.draft) return undefined;
  const detail = `The sheet is now at draft ${sheet.draft}, not ${draft}. Read it, then "confirm ${sheet.draft}".`;
  return refuse("DRAFT_CHANGED", detail);
}

function checkSplit(sheet: Sheet): CheckResult {
  return sheet.seats.length === 1 ? refuse("OWN_SHEET", "You already have a sheet of your own.") : checkUnsealed(sheet);
}

function checkOverruling({ marks }: Reveal, number: number, right: boolean): CheckResult {
  const mark = marks.find((each) => each.number === number);
  if (!mark) return refuse("NO_MARK", `There is no mark ${number}. Use a number from the table of marks.`);
  if (!saysAlready(mark, right)) return undefined;
  return refuse("MARK_STANDS", `Mark ${number} already says ${right ? "right" : "wrong"}.`);
}

function checkDispute(reveal: Reveal, { mark, right }: MarkChange, seat: Seat, present: Seat[]): CheckResult {
  if (!reveal.needsConsent) return undefined;
  const dispute = reveal.disputes.find((each) => each.mark === mark);
  if (!dispute) {
    if (without(losersBy(reveal.results, mark, right), present).length === 0) return undefined;
    return refuse(
      "CONSENT_IMPOSSIBLE",
      `Mark ${mark} stands: someone who would lose by the change has left, and cannot agree to it.`,
    );
  }
  if (dispute.right === right && dispute.waitingFor.includes(seat)) return undefined;
  if (dispute.waitingFor.length === 0)
    return refuse("DISPUTED_ALREADY", `Mark ${mark} has been disputed once, and now stands.`);
  const proposed = `Mark ${mark} has been proposed as ${dispute.right ? "right" : "wrong"}`;
  const advice = dispute.waitingFor.includes(seat)
    ? 'Agree with the same move, or refuse with "accept"'
    : "Wait for those who would lose by it";
  return refuse("DISPUTE_OPEN", `${proposed}. ${advice}.`);
}

function hasRead({ cards }: Dossier, card: number): boolean {
  return cards.some(({ number }) => number === card);
}
