import type { VNode } from "preact";
import { type ActiveMatch, choiceOf, isPlaying } from "../../play/active-match.ts";
import { ChoiceForm } from "../../play/choice-form.tsx";
import { Problem } from "../../shell/api.ts";
import type { SuspectsDossier, SuspectsSheet } from "../../shell/schema.ts";
import { useDraft } from "../../shell/session.ts";
import { joinWords } from "../../shell/words.ts";
import { Input, Select } from "../../ui/fields.tsx";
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
    // Nothing is filed before its writer has seen how it was read.
    if (changed.some((index) => dossier.answerKinds[index] && !isReadAsWritten(saved, index))) {
      throw new Problem(
        "READ_BACK",
        "Saved. See below each answer how it was read, and confirm if that is what you meant.",
      );
    }
    await active.play({ suspects: { confirm: { draft: saved.draft } } });
  }

  const fields = dossier.questions.map((question, index) => {
    const set = (text = ""): void => setTyped({ ...typed, [index]: text });
    const kind = dossier.answerKinds[index];
    const met = dossier.things.filter((thing) => thing.kind === kind).map(({ name }) => ({ value: name, label: name }));
    const isSaved = !changed.includes(index);
    return (
      <div key={question} class="stack">
        <Input
          label={`${index + 1}. ${question}`}
          hint={[kind && isSaved && readBack(sheet, index), filedBefore(sheet, index)].filter(Boolean).join(" ")}
          readOnly={!isPlaying(active)}
          value={answers[index] ?? ""}
          set={set}
        />
        {isPlaying(active) && met.length > 0 && (
          <Select
            label={`Or pick for question ${index + 1}`}
            blank="Met so far…"
            options={met}
            value={isSaved ? (sheet.readings[index] ?? undefined) : answers[index]}
            set={set}
          />
        )}
      </div>
    );
  });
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

function isReadAsWritten({ answers, readings }: SuspectsSheet, question: number): boolean {
  return answers[question]?.toLowerCase() === (readings[question] ?? "").toLowerCase();
}

function readBack({ answers, readings }: SuspectsSheet, question: number): string | undefined {
  if (!answers[question]) return undefined;
  const reading = readings[question];
  return reading ? `Read as ${reading}.` : "This names nothing met so far, and will be read at the end.";
}
