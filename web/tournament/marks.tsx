import type { VNode } from "preact";
import { api } from "../shell/api.ts";
import { useLoad } from "../shell/load.ts";
import { CloseDialog } from "../ui/dialog.tsx";
import { ErrorMessage, Form } from "../ui/form.tsx";
import { VerdictBadge } from "../ui/verdict.tsx";
import type { TournamentProps } from "./common.tsx";

/** A table's answers to a shared case, for an organiser to judge one at a time. */
export function Marks({ context, round, table }: { context: TournamentProps; round: number; table: number }): VNode {
  const where = { id: context.tournament.id, round, table };
  const { value: marks, problem, reload } = useLoad(() => api("tableMarks", where));
  // Both buttons always show, so that judging an answer moves nothing and keeps the focus.
  const change = (mark: number, right: boolean, stands: boolean): VNode => (
    <Form
      submit={right ? "Count as right" : "Count as wrong"}
      quiet
      action={async () => {
        if (stands) return;
        await api("changeMark", { ...where, mark, right });
        context.changed();
        await reload();
      }}
    />
  );
  return (
    <div class="stack">
      <ErrorMessage problem={problem} />
      {marks?.length === 0 && <p>This table left every question blank.</p>}
      {marks?.map(({ number, question, modelAnswer, answer, verdict, overruled }) => (
        <div key={number} class="clue">
          <strong>{question}</strong>
          <small>The author's answer: {modelAnswer}</small>
          <q>{answer}</q>
          <div>
            <VerdictBadge verdict={verdict} overruled={overruled} />
          </div>
          <div class="row">
            {change(number, true, verdict === "RIGHT")}
            {change(number, false, verdict === "WRONG")}
          </div>
        </div>
      ))}
      <CloseDialog />
    </div>
  );
}
