import { assertDefined, distinct, range, without } from "../../../lib/lists.ts";
import { type Seat, type Step, toEveryone, toSeats } from "../../core/game.ts";
import { type Case, cardOf, connectionOf, isCounted } from "../packs/deck.ts";
import { overrule, type ReviewStep, refuseDisputes } from "./review.ts";
import { releaseShare, spendDraw } from "./shares.ts";
import { oneLine, sheetOf, split, updateSheet, withdraw, writeAnswer } from "./sheets.ts";
import { proceed, readCard, toDetectives } from "./stages.ts";
import type { Event, Move, State, Suspects } from "./state.ts";
import { dossierOf, readAnswer } from "./view.ts";

const MISFITS_KEPT = 40;

export function play(state: State, seat: Seat, move: Move, box: Case): Step<Suspects> {
  return proceed(applyMove(state, seat, move, box), box);
}

function applyMove(state: State, seat: Seat, move: Move, box: Case): Step<Suspects> {
  const withTeamEvent = (change: Partial<State>, event: Event): Step<Suspects> => ({
    state: { ...state, ...change },
    events: [toDetectives(state, event)],
  });

  switch (move.kind) {
    case "draw": {
      const shares = isCounted(cardOf(box, move.card)) ? spendDraw(state.shares, seat) : state.shares;
      return readCard({ ...state, shares }, { kind: "drew", seat, card: move.card }, box);
    }
    case "pass":
      return withTeamEvent({ shares: releaseShare(state.shares, seat, state.present) }, { kind: "passed", seat });
    case "connect": {
      const { card, other } = move;
      const found = connectionOf(box, [card, other]);
      const learnt =
        found === undefined
          ? { misfits: [...(state.misfits ?? []), [card, other]].slice(-MISFITS_KEPT) }
          : { connected: distinct([...state.connected, found]) };
      return withTeamEvent(learnt, { kind: "compared", seat, card, other, fit: found !== undefined });
    }
    case "say":
      return withTeamEvent({}, { kind: "said", seat, text: oneLine(move.text) });
    case "answer": {
      const { question } = move;
      const text = oneLine(move.text);
      const read = readAnswer(dossierOf(state, seat, box), question, text);
      const reading = read?.kind === "ONE" ? read.thing.name : null;
      const sheets = updateSheet(state.sheets, seat, (sheet) => writeAnswer(sheet, question, text, reading));
      const drafted: Event = { kind: "drafted", seat, question, text, ...(read && { reading }) };
      return { state: { ...state, sheets }, events: [toSeats(assertDefined(sheetOf(sheets, seat)).seats, drafted)] };
    }
    case "confirm": {
      const sheets = updateSheet(state.sheets, seat, (sheet) => ({ ...sheet, confirmed: [...sheet.confirmed, seat] }));
      return withTeamEvent({ sheets }, { kind: "confirmed", seat });
    }
    case "split":
      return withTeamEvent({ sheets: split(state.sheets, seat) }, { kind: "split", seat });
    case "overrule":
      return withReview(state, overrule(state, seat, move.mark, move.right, box));
    case "accept": {
      const { review, events } = refuseDisputes({ ...state.review, accepted: [...state.review.accepted, seat] }, seat);
      return withReview(state, { review, events: [...events, { kind: "accepted", seat }] });
    }
  }
}

function withReview(state: State, { review, events }: ReviewStep): Step<Suspects> {
  return { state: { ...state, review }, events: events.map((event) => toDetectives(state, event)) };
}

/** The others go on with the leaver's draws. Once the sheets are marked, leaving only gives up a say in the marks. */
export function leave(state: State, seat: Seat, box: Case): Step<Suspects> {
  const present = without(state.present, [seat]);
  if (state.phase === "REVIEW") {
    const review = { ...state.review, accepted: without(state.review.accepted, [seat]) };
    return proceed(withReview({ ...state, present }, refuseDisputes(review, seat)), box);
  }

  const rest = {
    ...state,
    present,
    shares: releaseShare(state.shares, seat, present),
    sheets: withdraw(state.sheets, seat),
  };
  if (present.length > 0) return proceed({ state: rest, events: [] }, box);
  const outcome = { winners: [], reason: "ABANDONED", scores: range(state.seats).map(() => 0) };
  return { state: { ...rest, phase: "ABANDONED", outcome }, events: [toEveryone({ kind: "abandoned" })] };
}
