import type { VNode } from "preact";
import { Check, Select } from "../../ui/fields.tsx";
import { ErrorMessage } from "../../ui/form.tsx";
import type { OptionsProps } from "../shared/game.ts";
import { useCases } from "../shared/options.tsx";

export function Options({ value, change }: OptionsProps): VNode {
  const cases = useCases();
  return (
    <>
      <Select
        label="Case"
        blank="The Blue Pencil: a full evening"
        options={cases.options}
        value={value.pack}
        set={(pack) => change({ pack })}
      />
      <ErrorMessage problem={cases.problem} />
      <Check
        label="Each detective answers alone"
        value={value.answerSheets === "INDIVIDUAL"}
        set={(alone) => change({ answerSheets: alone ? "INDIVIDUAL" : "TEAM" })}
      />
      <Check
        label="Share the draws equally"
        value={value.drawShares ?? true}
        set={(drawShares) => change({ drawShares })}
      />
    </>
  );
}
