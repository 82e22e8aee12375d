import { assertDefined } from "../../../lib/lists.ts";
import type { Marking } from "../../core/marking.ts";
import { markSheets, outcomeOf, saysAlready, withMarkSet } from "./scoring.ts";
import { toDetectives } from "./stages.ts";
import type { Suspects } from "./state.ts";

export const marking: Marking<Suspects> = {
  marks(state, box) {
    if (!state.version || state.sealed || state.phase !== "CLOSED") return undefined;
    return markSheets(box, state).marks.map(({ number, question, answer, verdict, overruled }) => {
      const { ask, answer: modelAnswer } = assertDefined(box.questions[question - 1]);
      return { number, question: ask, modelAnswer, answer, verdict, overruled };
    });
  },

  change(state, changes, { box }) {
    const { marks } = markSheets(box, state);
    const due = changes.filter(({ mark, right }) => !saysAlready(assertDefined(marks[mark - 1]), right));
    const review = due.reduce(
      (each, { mark, right }) => withMarkSet(each, assertDefined(marks[mark - 1]), right),
      state.review,
    );
    const outcome = outcomeOf(markSheets(box, { ...state, review }).results, state.seats);
    return {
      state: { ...state, review, outcome },
      events: due.map(({ mark, right }) => toDetectives(state, { kind: "markChanged", mark, right })),
    };
  },
};
