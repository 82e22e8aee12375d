import type { Seat, Viewer } from "../../core/game.ts";
import { type Board, type Initial, PATH_CONNECTIONS, type RoomName } from "../board/board.ts";
import { DICE } from "./investigation.ts";
import type { Face } from "./moves.ts";
import { type Hypothesis, type Murder, solutionOf } from "./murder.ts";
import { awaits, type PromptKind } from "./rules.ts";
import { ATTEMPTS, type Case, caseOf, murderOf, type Phase, rivalOf, type State } from "./state.ts";

const SIGNS_ON_THE_BODY = 2;

export type Victim = "Beatrice" | "Berenice";

export interface View {
  game: "berwick";
  board: Board;
  maxRounds: number;
  twoCardHelp: boolean;
  firstInvestigator: Seat;
  round: number;
  phase: Phase["name"];
  /** What the viewer is being asked. */
  wanted: PromptKind | null;
  /** The dice on the table, whoever rolled them. */
  roll: Roll | null;
  openInterrogations: Initial[][];
  /** The two tracking sheets. Someone with no seat has neither. */
  investigator: InvestigatorSheet | null;
  mastermind: MastermindSheet | null;
  /** Empty until the match is over. */
  solutions: Solution[];
}

export interface Roll {
  seat: Seat;
  dice: Face[];
  mayReroll: boolean;
  mayDiscard: boolean;
}

/** What both sides of the table know of a case. */
interface Sheet extends Pick<Case, "findings" | "failures"> {
  victim: Victim;
  connectionCardsLeft: number;
  forensicCardsLeft: number;
  attemptsLeft: number;
}

export interface InvestigatorSheet extends Sheet, Pick<Case, "unusedConnections" | "absentSigns" | "diary"> {
  /** The viewer's right accusation, while a guess at the path is to break the tie. */
  solved: Hypothesis | null;
  /** The viewer's own choice, while it waits for the rival's. */
  sealed: { hypothesis: Hypothesis | null; path: RoomName[] | null } | null;
}

export type MastermindSheet = Sheet & Pick<Case, "murder" | "rankings">;

interface Solution {
  victim: Victim;
  mastermind: Seat;
  murder: Murder;
}

export function view(state: State, viewer: Viewer, board: Board): View {
  const { phase } = state;
  return {
    game: "berwick",
    board,
    maxRounds: state.maxRounds,
    twoCardHelp: state.twoCardHelp,
    firstInvestigator: state.first,
    round: state.round,
    phase: phase.name,
    wanted: viewer === null ? null : (awaits(state, viewer)?.kind ?? null),
    roll: rollOf(phase),
    openInterrogations: phase.name === "INTERROGATION" ? phase.open : [],
    investigator: viewer === null ? null : investigatorSheet(state, viewer, board),
    mastermind: viewer === null ? null : mastermindSheet(state, viewer, board),
    solutions: phase.name === "OVER" ? solutions(state) : [],
  };
}

export function victimOf(first: Seat, investigator: Seat): Victim {
  return investigator === first ? "Beatrice" : "Berenice";
}

function rollOf(phase: Phase): Roll | null {
  if (phase.name === "BONUS_QUERY") return { seat: phase.seat, dice: phase.dice, mayReroll: false, mayDiscard: false };
  if (phase.name !== "INVESTIGATION") return null;
  return { seat: phase.seat, dice: phase.dice, mayReroll: phase.mayReroll, mayDiscard: phase.dice.length === DICE };
}

function sheet(state: State, investigator: Seat, board: Board): Sheet {
  const { findings, unusedConnections, absentSigns, failures } = caseOf(state, investigator);
  return {
    victim: victimOf(state.first, investigator),
    findings,
    connectionCardsLeft: board.connections.length - PATH_CONNECTIONS - unusedConnections.length,
    forensicCardsLeft: board.signs.length - SIGNS_ON_THE_BODY - absentSigns.length,
    failures,
    attemptsLeft: ATTEMPTS - failures.length,
  };
}

function investigatorSheet(state: State, seat: Seat, board: Board): InvestigatorSheet {
  const { unusedConnections, absentSigns, diary } = caseOf(state, seat);
  const solved = state.phase.name === "PATH_GUESS" ? solutionOf(murderOf(state, seat)) : null;
  return {
    ...sheet(state, seat, board),
    unusedConnections,
    absentSigns,
    diary,
    solved,
    sealed: sealedBy(state.phase, seat),
  };
}

function mastermindSheet(state: State, seat: Seat, board: Board): MastermindSheet {
  const { murder, rankings } = caseOf(state, rivalOf(seat));
  return { ...sheet(state, rivalOf(seat), board), murder, rankings };
}

function sealedBy(phase: Phase, seat: Seat): InvestigatorSheet["sealed"] {
  const own = "sealed" in phase ? phase.sealed.find((sealed) => sealed.seat === seat) : undefined;
  if (!own) return null;
  return "rooms" in own ? { hypothesis: null, path: own.rooms } : { hypothesis: own.hypothesis, path: null };
}

function solutions({ cases, first }: State): Solution[] {
  return cases.flatMap(({ murder }, investigator) =>
    murder ? [{ victim: victimOf(first, investigator), mastermind: rivalOf(investigator), murder }] : [],
  );
}
