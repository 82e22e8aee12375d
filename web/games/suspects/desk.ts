import { useContext, useState } from "preact/hooks";
import { type ActiveMatch, useMoveDraft } from "../../play/active-match.ts";
import { AnnotationsContext, useOpened } from "../../play/annotations.ts";
import type { SuspectsDossier, SuspectsView } from "../../shell/schema.ts";
import { useDraft } from "../../shell/session.ts";
import { holdTaps } from "../../ui/hold-taps.ts";
import { type Paging, usePaging } from "./paged.tsx";
import { cardId, INTRODUCTION, type Paper, papersOf } from "./papers.ts";

export type Shelf = "All" | "Leads" | "Unread" | "People" | "Places" | "Objects" | "Papers";

export const STORY = -1;

/** How the player has arranged the case in this browser. */
interface Layout {
  /** The id of the paper being read. */
  reading?: string;
  /** The id of a card that is to be tested against another, and then that of the other too. */
  laid?: string[];
  shelf?: Shelf;
  /** The index of the question being answered. */
  question?: number;
  /** The index of the question whose solution is shown, or `STORY`. Absent until the solution has been opened. */
  solved?: number;
  /** How many cards had been drawn. A replay turns to each new one. */
  drawn?: number;
}

/** A case as one detective has it, shared by the bar and every tab. */
export interface Desk {
  active: ActiveMatch<SuspectsView>;
  dossier: SuspectsDossier;
  papers: Paper[];
  unread: Paper[];
  layout: Layout;
  isReplay: boolean;
  needsIntroduction: boolean;
  introductionPaging: Paging;
  /** How many cards the viewer has drawn. */
  ownDraws: number;
  reading: Paper | undefined;
  mayDraw: boolean;
  /** Whether the questionnaire is the open tab. */
  isAtQuestions: boolean;
  setAtQuestions(isAt: boolean): void;
  /** The lead that the player has tapped. A colleague may have followed or closed it since. */
  lead: Paper | undefined;
  card(number: number): Paper | undefined;
  pickLead(id: string | undefined): void;
  arrange(change: Layout): void;
  /** Arranges the desk, and takes the player to a tab. */
  turnTo(tab: "Board" | "Card" | "Answers" | "Solution", change?: Layout): void;
  read(id: string): void;
}

export interface DeskProps {
  desk: Desk;
}

/** Null for a spectator. */
export function useDesk(active: ActiveMatch<SuspectsView>): Desk | null {
  const { match, view } = active;
  const isReplay = useContext(AnnotationsContext) === null;
  const opened = useOpened();
  const [stored, store] = useDraft<Layout>(`${match.id}:${isReplay ? "replay-desk" : "desk"}`, {});
  const [leadId, setLead] = useMoveDraft<string | undefined>(active, "lead", undefined);
  const introductionPaging = usePaging();
  const [isAtQuestions, setAtQuestions] = useState(false);
  const { dossier } = view;
  if (!dossier) return null;

  const drawn = dossier.cards.length;
  const layout = isReplay && stored.drawn !== drawn ? {} : stored;
  const papers = papersOf(dossier);
  const find = (id: string | undefined): Paper | undefined => papers.find((paper) => paper.id === id);
  const own = ownDraws(active);
  const drawOrder = ({ card }: Paper): number => (card ? dossier.cards.indexOf(card) : -1);
  const readable = papers.filter(({ status }) => status === "READ").sort((a, b) => drawOrder(a) - drawOrder(b));
  const unread = readable.filter(({ id }) => !opened.has(id) && !own.includes(id));
  const needsIntroduction = !opened.has(INTRODUCTION);
  const latest = readable.findLast((paper) => paper.card && paper.kind !== "STOP" && !unread.includes(paper));
  const mayDraw = view.phase === "INVESTIGATION" && match.prompt !== null;

  function arrange(change: Layout): void {
    opened.add(INTRODUCTION);
    store({ ...layout, ...change, drawn });
  }

  function turnTo(tab: string, change: Layout = {}): void {
    holdTaps();
    arrange(change);
    active.show(tab);
    requestAnimationFrame(() => focus(`[data-tab=${tab}]`));
  }

  return {
    active,
    dossier,
    papers,
    unread,
    layout,
    isReplay,
    needsIntroduction,
    introductionPaging,
    ownDraws: own.length,
    reading: needsIntroduction ? papers[0] : (readable.find(({ id }) => id === layout.reading) ?? latest ?? papers[0]),
    mayDraw,
    isAtQuestions,
    setAtQuestions,
    lead: mayDraw && !own.includes(leadId ?? "") ? find(leadId) : undefined,
    card: (number) => find(cardId(number)),
    pickLead(id) {
      opened.add(INTRODUCTION);
      setLead(id);
      focus(".action-bar");
    },
    arrange,
    turnTo,
    read(id) {
      if (!own.includes(id)) opened.add(id);
      turnTo("Card", { reading: id, laid: [] });
    },
  };
}

/** Whoever draws a card is shown it, so no request need say so. What a stand-in drew for them, they have not seen. */
function ownDraws({ events, match }: ActiveMatch): string[] {
  const own: string[] = [];
  let isStandIn = false;
  for (const { seat, data } of events) {
    if (data.type === "SuspectsStageBeganEvent") isStandIn = false;
    if (seat !== match.mySeat) continue;
    if (data.type === "TableTimedOutEvent") isStandIn = data.standIn;
    if (data.type === "SuspectsDrewEvent" && !isStandIn) own.push(cardId(data.card));
  }
  return own;
}

function focus(selector: string): void {
  document.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
}
