import { assertDefined } from "../../../lib/lists.ts";
import type { Seat, Viewer } from "../../core/game.ts";
import type { Reading } from "../marking/read-thing.ts";
import { readDraft } from "../marking/verdict.ts";
import { type Case, cardOf, deckStateAfter, openDocuments, tally } from "../packs/deck.ts";
import type { Card, Instructions, Strip, Thing } from "../packs/pack.ts";
import { kindAskedFor, thingsMet } from "../packs/things.ts";
import { needsConsent } from "./review.ts";
import { type Mark, markSheets, type Result } from "./scoring.ts";
import { readingsOf, type Sheet, sheetOf } from "./sheets.ts";
import type { Dispute, Phase, State } from "./state.ts";

export interface View {
  game: "suspects";
  seat: Viewer;
  phase: Phase;
  stage: number;
  present: Seat[];
  /** `null` for a spectator. */
  dossier: Dossier | null;
}

/**
 * The things met, with the other names by which answers are read. An author tends to give the right thing the most, so
 * they are kept under a symbol, which no JSON carries.
 */
const WITH_OTHER_NAMES = Symbol("things with their other names");

/** All that a detective has been shown. */
export interface Dossier {
  title: string;
  detective: string;
  introduction: string;
  questions: string[];
  /** For each question; `null` where it is answered in free words. */
  answerKinds: (ThingKind | null)[];
  things: { kind: ThingKind; name: string }[];
  [WITH_OTHER_NAMES]: Thing[];
  checkpoints: number[];
  counted: number;
  cards: ReadCard[];
  leads: Lead[];
  /** The numbers on the removal instructions that took effect. */
  removed: number[];
  documents: { letter: string; title: string; text: string; svg: string | null; leads: number[] }[];
  symbols: { name: string; collected: number; needed: number; unlocks: number }[];
  connections: { cards: number[]; conclusion: string }[];
  misfits: number[][];
  shares: { own: number[]; pool: number } | null;
  passed: Seat[];
  /** `null` for a detective who has left. */
  sheet: ShownSheet | null;
  reveal: Reveal | null;
}

type ThingKind = Uppercase<Thing["kind"]>;

type ShownSheet = Omit<Required<Sheet>, "filedReadings">;

export interface Lead {
  card: number;
  kind: Uppercase<Card["kind"]>;
  title: string;
  status: "OPEN" | "READ" | "REMOVED";
}

export interface ReadCard extends Pick<Card, "number" | "title" | "text" | "removes" | "symbols">, Instructions {
  kind: Lead["kind"];
  strips: { colour: string; edge: Uppercase<Strip["edge"]> }[];
}

export interface Reveal {
  solution: string;
  answers: { answer: string; reasoning: string; support: number[] }[];
  marks: Mark[];
  results: Result[];
  accepted: Seat[];
  needsConsent: boolean;
  disputes: Dispute[];
}

const KINDS = { person: "PERSON", place: "PLACE", time: "TIME", object: "OBJECT", stop: "STOP" } as const;
const EDGES = { left: "LEFT", right: "RIGHT", top: "TOP", bottom: "BOTTOM" } as const;

export function view(state: State, viewer: Viewer, box: Case): View {
  const { phase, stage, present } = state;
  const dossier = viewer === null ? null : dossierOf(state, viewer, box);
  return { game: "suspects", seat: viewer, phase, stage, present, dossier };
}

export function dossierOf(state: State, seat: Seat, box: Case): Dossier {
  const deck = deckStateAfter(box, state.read);
  const { offered, open, removed, collected } = deck;
  const met = thingsMet(box, deck, state.connected);
  const sheet = sheetOf(state.sheets, seat);
  const statusOf = (card: number): Lead["status"] => {
    if (open.includes(card)) return "OPEN";
    return removed.includes(card) ? "REMOVED" : "READ";
  };

  return {
    title: box.title,
    detective: box.detective,
    introduction: box.introduction.text,
    questions: box.questions.map(({ ask }) => ask),
    answerKinds: box.questions.map((question) => kindAskedFor(box, question)).map((kind) => kind && KINDS[kind]),
    things: met.map(({ kind, name }) => ({ kind: KINDS[kind], name })),
    [WITH_OTHER_NAMES]: met,
    checkpoints: box.checkpoints,
    counted: tally(box, state.read),
    cards: state.read.map((number) => faceOf(cardOf(box, number))),
    leads: offered.map((card) => {
      const { kind, title } = cardOf(box, card);
      return { card, kind: KINDS[kind], title, status: statusOf(card) };
    }),
    removed,
    documents: openDocuments(box, state.read).map((letter) => {
      const { title, text, svg, leads } = assertDefined(box.documents.find((document) => document.letter === letter));
      return { letter, title, text, svg: svg ?? null, leads };
    }),
    symbols: [...collected].map(([name, found]) => {
      const { needed, unlocks } = assertDefined(box.symbols.find((symbol) => symbol.name === name));
      return { name, collected: found, needed, unlocks };
    }),
    connections: state.connected.map((index) => {
      const { cards, conclusion } = assertDefined(box.connections[index]);
      return { cards, conclusion };
    }),
    misfits: state.misfits ?? [],
    shares: state.shares.ration,
    passed: state.shares.passed,
    sheet: sheet ? shownSheet(sheet) : null,
    reveal: !state.sealed && (state.phase === "REVIEW" || state.phase === "CLOSED") ? revealOf(state, box) : null,
  };
}

function shownSheet(sheet: Sheet): ShownSheet {
  const { seats, answers, draft, confirmed, filed } = sheet;
  return { seats, answers, readings: readingsOf(sheet), draft, confirmed, filed };
}

function faceOf({ number, kind, title, text, leads, draws, removes, opens, symbols, strips }: Card): ReadCard {
  // Sorted, because a writer tends to put the strip that fits before the decoys.
  const shown = strips
    .map(({ colour, edge }) => ({ colour, edge: EDGES[edge] }))
    .toSorted((a, b) => (`${a.colour} ${a.edge}` < `${b.colour} ${b.edge}` ? -1 : 1));
  return { number, kind: KINDS[kind], title, text, leads, draws, removes, opens, symbols, strips: shown };
}

function revealOf(state: State, box: Case): Reveal {
  return {
    solution: box.solution,
    answers: box.questions.map(({ answer, reasoning, support }) => ({ answer, reasoning, support })),
    ...markSheets(box, state),
    accepted: state.review.accepted,
    needsConsent: needsConsent(state),
    disputes: state.review.disputes ?? [],
  };
}

/** How these words would be read. Undefined for a blank, and for a question that is answered in free words. */
export function readAnswer(
  { questions, answerKinds, [WITH_OTHER_NAMES]: met }: Dossier,
  question: number,
  text: string,
): Reading | undefined {
  const kind = answerKinds[question - 1]?.toLowerCase() as Thing["kind"] | undefined;
  return kind && text !== "" ? readDraft(text, assertDefined(questions[question - 1]), kind, met) : undefined;
}

/** The names from which the answer to a question can be picked. */
export function optionsFor({ answerKinds, things }: Dossier, question: number): string[] {
  return things.filter(({ kind }) => kind === answerKinds[question - 1]).map(({ name }) => name);
}

/** The proposed changes of mark that wait for the viewer to agree. */
export function disputesAwaiting({ seat, dossier }: View): Dispute[] {
  return dossier?.reveal?.disputes.filter(({ waitingFor }) => waitingFor.some((each) => each === seat)) ?? [];
}

export function openLeads({ leads }: Dossier): Lead[] {
  return leads.filter(({ status }) => status === "OPEN");
}

/** Null for a card that the viewer has neither read nor seen a lead to. */
export function knownTitle({ dossier }: View, card: number): string | null {
  const known =
    dossier?.cards.find(({ number }) => number === card) ?? dossier?.leads.find((lead) => lead.card === card);
  return known?.title ?? null;
}

export function documentTitle({ dossier }: View, opened: string): string {
  return assertDefined(dossier?.documents.find(({ letter }) => letter === opened)).title;
}

/** For two cards that were found to fit. */
export function conclusionFrom({ dossier }: View, card: number, other: number): string {
  return assertDefined(dossier?.connections.find(({ cards }) => cards.includes(card) && cards.includes(other)))
    .conclusion;
}
