import type { VNode } from "preact";
import { Pick, Select } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { type ActiveMatch, choiceOf, useMoveDraft } from "./active-match.ts";

interface ChoiceFormProps {
  active: ActiveMatch;
  kind: string;
  confirm?: string;
}

const MOST_CHIPS = 5;

/** One of the prompt's choices whose slots each take one option, in the referee's words. Nothing, if it is not on offer. */
export function ChoiceForm({ active, kind, confirm }: ChoiceFormProps): VNode | null {
  const [picks, setPicks] = useMoveDraft<Record<string, string | undefined>>(active, kind, {});
  const choice = choiceOf(active, kind);
  if (!choice) return null;

  const { label, template, slots } = choice;
  const pickFor = (name: string): string | undefined => {
    const options = slots.find((slot) => slot.name === name)?.options ?? [];
    return options.find(({ text }) => options.length === 1 || text === picks[name])?.text;
  };
  return (
    <Form
      submit={label}
      confirm={confirm}
      disabledReason={slots.some(({ name }) => pickFor(name) === undefined) && "Choose first."}
      action={() => active.play(template.replace(/\{(\w+)\}/g, (_, name) => pickFor(name) ?? ""))}
    >
      {slots.map((slot) => {
        const field = {
          label: slot.label,
          options: slot.options.map((option) => ({ value: option.text, label: option.label })),
          value: pickFor(slot.name),
          set: (text: string | undefined) => setPicks({ ...picks, [slot.name]: text }),
        };
        return slot.options.length > MOST_CHIPS ? (
          <Select key={slot.name} {...field} blank="Choose…" />
        ) : (
          <Pick key={slot.name} {...field} />
        );
      })}
    </Form>
  );
}
