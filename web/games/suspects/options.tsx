import type { VNode } from "preact";
import { Check, fieldsOf, Pick } from "../../ui/fields.tsx";
import { ErrorMessage } from "../../ui/form.tsx";
import type { OptionsProps } from "../core/game.ts";
import { useCases } from "../core/options.tsx";

export function Options({ value, set }: OptionsProps): VNode {
  const field = fieldsOf(value, set);
  const cases = useCases();
  const standard = cases.options[0]?.value;
  return (
    <>
      <Pick
        label="Case"
        look="rows"
        options={cases.options}
        set={(pack) => set({ ...value, pack: pack === standard ? undefined : pack })}
        value={value.pack ?? standard}
      />
      <ErrorMessage problem={cases.problem} />
      <Check
        label="Each detective answers alone"
        value={value.answerSheets === "INDIVIDUAL"}
        set={(alone) => set({ ...value, answerSheets: alone ? "INDIVIDUAL" : "TEAM" })}
      />
      <Check label="Share the draws equally" byDefault {...field("drawShares")} />
    </>
  );
}
