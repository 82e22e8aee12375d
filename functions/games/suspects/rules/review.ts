// Changes to the marks by the table. A team on one sheet may change what it likes; rivals must agree.

import { assertDefined, distinct, without } from "../../../lib/lists.ts";
import type { Seat } from "../../core/game.ts";
import type { Case } from "../packs/deck.ts";
import { markSheets, type Result, withMarkSet } from "./scoring.ts";
import type { Event, Review, State } from "./state.ts";

export interface ReviewStep {
  review: Review;
  events: Event[];
}

export function needsConsent({ version, sheets }: State): boolean {
  return version !== undefined && sheets.length > 1;
}

/** Marking an answer wrong costs those who filed it. Marking it right costs the others, and any filer who gains less. */
export function losersBy(results: readonly Result[], mark: number, right: boolean): Seat[] {
  const history = ({ questions }: Result): string | undefined =>
    questions.find(({ marks }) => marks.includes(mark))?.marks.join();
  const filers = results.filter(history);
  const gainAlike = distinct(filers.map(history)).length === 1;
  return (right ? without(results, gainAlike ? filers : []) : filers).flatMap(({ seats }) => seats);
}

/** Proposes a change, or agrees to the one that has been proposed. */
export function overrule(state: State, seat: Seat, mark: number, right: boolean, box: Case): ReviewStep {
  const { review } = state;
  const { marks, results } = markSheets(box, state);
  const changed = withMarkSet(review, assertDefined(marks[mark - 1]), right);
  const overruled: Event = { kind: "overruled", seat, mark, right };
  if (!needsConsent(state)) {
    return { review: { ...changed, revision: review.revision + 1, accepted: [] }, events: [overruled] };
  }

  const { disputes: before = [] } = review;
  const open = before.find((dispute) => dispute.mark === mark);
  const waitingFor = without(open?.waitingFor ?? losersBy(results, mark, right), [seat]);
  const disputes = [
    ...before.filter((dispute) => dispute !== open),
    { mark, right, seat: open?.seat ?? seat, waitingFor },
  ];
  if (waitingFor.length === 0) return { review: { ...changed, disputes }, events: [overruled] };
  const asking = open ? {} : { revision: review.revision + 1, accepted: without(review.accepted, waitingFor) };
  return { review: { ...review, disputes, ...asking }, events: [{ kind: "disputed", seat, mark, right }] };
}

/** A seat that accepts the marks, or leaves, refuses every change that waits for it. */
export function refuseDisputes(review: Review, seat: Seat): ReviewStep {
  const refused = review.disputes?.filter(({ waitingFor }) => waitingFor.includes(seat)) ?? [];
  const disputes = review.disputes?.map((each) => (refused.includes(each) ? { ...each, waitingFor: [] } : each));
  return {
    review: disputes ? { ...review, disputes } : review,
    events: refused.map(({ mark }) => ({ kind: "markKept", seat, mark })),
  };
}
