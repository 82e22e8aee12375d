import type { VNode } from "preact";
import { type ActiveMatch, choiceOf, isPlaying } from "../../play/active-match.ts";
import { ChoiceForm } from "../../play/choice-form.tsx";
import { Problem } from "../../shell/api.ts";
import type { SuspectsDossier, SuspectsSheet } from "../../shell/schema.ts";
import { useDraft } from "../../shell/session.ts";
import { joinWords } from "../../shell/words.ts";
import { Input } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";

interface QuestionnaireProps {
  active: ActiveMatch;
  dossier: SuspectsDossier;
  sheet: SuspectsSheet;
}

export function Questionnaire({ active, dossier, sheet }: QuestionnaireProps): VNode {
  const [typed, setTyped, sent] = useDraft<Record<number, string>>(`${active.match.id}:answers`, {});
  const answers = sheet.answers.map((answer, index) => typed[index] ?? answer);
  const changed = [...answers.keys()].filter((index) => answers[index] !== sheet.answers[index]);
  const confirming = choiceOf(active, "CONFIRM");

  async function save(): Promise<SuspectsSheet> {
    let saved = sheet;
    for (const index of changed) {
      const { view } = await active.play({ suspects: { answer: { question: index + 1, text: answers[index] ?? "" } } });
      saved = (view && "dossier" in view && view.dossier?.sheet) || saved;
    }
    sent();
    return saved;
  }

  async function confirm(): Promise<void> {
    const saved = await save();
    if (saved.answers.some((answer, index) => !changed.includes(index) && answer !== sheet.answers[index])) {
      throw new Problem("STALE_DRAFT", "A colleague has just changed an answer. Read it, and confirm again.");
    }
    await active.play({ suspects: { confirm: { draft: saved.draft } } });
  }

  const fields = dossier.questions.map((question, index) => (
    <Input
      key={question}
      label={`${index + 1}. ${question}`}
      hint={filedBefore(sheet, index)}
      readOnly={!isPlaying(active)}
      value={answers[index] ?? ""}
      set={(text) => setTyped({ ...typed, [index]: text })}
    />
  ));
  if (!isPlaying(active)) return <>{fields}</>;

  const saving = { submit: "Save the draft", disabledReason: changed.length === 0 && "All saved.", action: save };
  if (!confirming) return <Form {...saving}>{fields}</Form>;
  return (
    <>
      <Form
        submit={confirming.label}
        confirm={confirming.grave ? "These answers are final. File them?" : undefined}
        action={confirm}
      >
        {fields}
        {sheet.confirmed.length > 0 && <small>Confirmed by {joinWords(sheet.confirmed.map(active.name))}.</small>}
      </Form>
      <div class="row">
        <Form {...saving} quiet />
        <ChoiceForm active={active} kind="SPLIT" quiet confirm="Leave the team's sheet for the rest of the case?" />
      </div>
    </>
  );
}

function filedBefore({ filed }: SuspectsSheet, question: number): string | undefined {
  const earlier = filed.map((answers) => (answers[question] ? `“${answers[question]}”` : "a blank"));
  return earlier.length > 0 ? `Filed: ${earlier.join(", then ")}.` : undefined;
}
