import { assertDefined, range, without } from "../../../lib/lists.ts";
import { type AddressedEvent, type PendingPrompt, type Seat, type Step, toEveryone, toSeats } from "../../core/game.ts";
import { type Case, deckStateAfter, openDocuments, tally } from "../packs/deck.ts";
import { markSheets, outcomeOf } from "./scoring.ts";
import { dealShares, mayDraw, UNRATIONED } from "./shares.ts";
import { blankSheet, fileSheet, isAgreed, sheetOf } from "./sheets.ts";
import { type Event, LAST_STAGE, type Options, type State, type Suspects } from "./state.ts";

type SuspectsStep = Step<Suspects>;

/** Spectators learn which stage it is, and nothing of the case. */
export function toDetectives({ seats }: State, event: Event): AddressedEvent<Event> {
  return toSeats(range(seats), event);
}

export function openCase({ caseKey, ...rules }: Options, seats: number, box: Case, version?: 2): SuspectsStep {
  const present = range(seats);
  const teams = rules.answerSheets === "TEAM" ? [present] : present.map((seat) => [seat]);
  const state: State = {
    ...(version && { version }),
    rules,
    sealed: caseKey !== undefined,
    seats,
    present,
    phase: "INVESTIGATION",
    stage: 1,
    read: [],
    connected: [],
    shares: UNRATIONED,
    sheets: teams.map((team) => blankSheet(team, box.questions.length)),
    review: { overruled: [], revision: 0, accepted: [] },
    outcome: null,
  };
  return proceed(beginStage(state, 1, box), box);
}

/** Takes every step that needs no decision, until a seat has a prompt or the case is over. */
export function proceed(step: SuspectsStep, box: Case): SuspectsStep {
  const next = nextAutomatic(step.state, box);
  return next ? proceed({ state: next.state, events: [...step.events, ...next.events] }, box) : step;
}

function nextAutomatic(state: State, box: Case): SuspectsStep | undefined {
  switch (state.phase) {
    case "INVESTIGATION": {
      const { owed, open } = deckStateAfter(box, state.read);
      const [forced] = owed;
      const atCheckpoint = tally(box, state.read) === box.checkpoints[state.stage - 1];
      if (atCheckpoint || owed.length + open.length === 0) return beginDiscussion(state);
      return forced === undefined ? undefined : readCard(state, { kind: "forced", card: forced }, box);
    }
    case "DISCUSSION":
      return state.sheets.every(isAgreed) ? fileSheets(state, box) : undefined;
    case "REVIEW":
      return without(state.present, state.review.accepted).length === 0 ? closeCase(state, box) : undefined;
    case "CLOSED":
    case "ABANDONED":
      return undefined;
  }
}

/** Turns a card over, with an event for each change that its instructions make. */
export function readCard(state: State, drawing: Extract<Event, { kind: "drew" | "forced" }>, box: Case): SuspectsStep {
  const read = [...state.read, drawing.card];
  const [before, after] = [deckStateAfter(box, state.read), deckStateAfter(box, read)];
  const locked = box.symbols.map(({ unlocks }) => unlocks);
  const events: Event[] = [
    drawing,
    ...without(openDocuments(box, read), openDocuments(box, state.read)).map(
      (document): Event => ({ kind: "opened", document }),
    ),
    ...without(after.removed, before.removed).map((card): Event => ({ kind: "removed", card })),
    ...without(after.open, before.open)
      .filter((card) => locked.includes(card))
      .map((card): Event => ({ kind: "unlocked", card })),
  ];
  return { state: { ...state, read }, events: events.map((event) => toDetectives(state, event)) };
}

function beginStage(state: State, stage: number, box: Case): SuspectsStep {
  const checkpoint = box.checkpoints[stage - 1];
  // The last stage has no shares: their size would tell how many cards are left.
  const shares =
    state.rules.drawShares && checkpoint !== undefined
      ? dealShares(checkpoint - tally(box, state.read), state.seats, state.present)
      : UNRATIONED;
  return {
    state: { ...state, phase: "INVESTIGATION", stage, shares },
    events: [toEveryone({ kind: "stageBegan", stage })],
  };
}

function beginDiscussion(state: State): SuspectsStep {
  return {
    state: { ...state, phase: "DISCUSSION", shares: UNRATIONED },
    events: [toEveryone({ kind: "discussionBegan", stage: state.stage })],
  };
}

function fileSheets(state: State, box: Case): SuspectsStep {
  const filed = { ...state, sheets: state.sheets.map(fileSheet) };
  if (state.stage < LAST_STAGE) return beginStage(filed, state.stage + 1, box);
  if (state.sealed) return closeSealed(filed, box);
  return { state: { ...filed, phase: "REVIEW" }, events: [toEveryone({ kind: "revealed" })] };
}

function closeCase(state: State, box: Case): SuspectsStep {
  const outcome = outcomeOf(markSheets(box, state).results, state.seats);
  return { state: { ...state, phase: "CLOSED", outcome }, events: [toEveryone({ kind: "closed" })] };
}

/** Who won, and why, would say whether the answers were right. The scores are for the server to keep back. */
function closeSealed(state: State, box: Case): SuspectsStep {
  const outcome = { ...closeCase(state, box).state.outcome, winners: [], reason: "SEALED" };
  return { state: { ...state, phase: "CLOSED", outcome }, events: [toEveryone({ kind: "sealed" })] };
}

/** A team that gave up is never shown the solution. */
export function reveal(state: State, box: Case): SuspectsStep {
  if (!state.sealed || state.phase !== "CLOSED") return { state, events: [] };
  return { state: closeCase({ ...state, sealed: false }, box).state, events: [toEveryone({ kind: "unsealed" })] };
}

/**
 * A topic and a turn last a whole stage, so that neither a card nor a new draft makes a prompt stale or sends mail.
 * A changed mark begins a turn, so that silence is never taken for consent to something done at the last minute.
 */
export function awaits(state: State, seat: Seat): PendingPrompt | undefined {
  if (!state.present.includes(seat)) return undefined;
  const wanted = (kind: string, topic: number): PendingPrompt => ({ kind, topic, turn: `${kind} ${topic}` });
  switch (state.phase) {
    case "INVESTIGATION":
      return mayDraw(state.shares, seat) ? wanted("INVESTIGATE", state.stage) : undefined;
    case "DISCUSSION":
      return assertDefined(sheetOf(state.sheets, seat)).confirmed.includes(seat)
        ? undefined
        : wanted("DISCUSS", state.stage);
    case "REVIEW":
      return state.review.accepted.includes(seat) ? undefined : wanted("REVIEW", state.review.revision);
    case "CLOSED":
    case "ABANDONED":
      return undefined;
  }
}
