import type { VNode } from "preact";
import type { WaltonLevel } from "../../shell/schema.ts";
import { humanise } from "../../shell/words.ts";
import { Check, Select } from "../../ui/fields.tsx";
import type { OptionsProps } from "../shared/game.ts";
import { Rounds } from "../shared/options.tsx";

const HARDER: WaltonLevel[] = ["VERY_EASY", "EASY", "MEDIUM", "HARD", "VERY_HARD", "PERFECT_CRIME"];

export function Options({ value, change }: OptionsProps): VNode {
  return (
    <>
      <Select
        label="Level"
        hint="From medium up there may be an accomplice."
        blank="Beginner"
        options={HARDER.map((level) => ({ value: level, label: humanise(level) }))}
        value={value.level}
        set={(level) => change({ level })}
      />
      <Select
        label="Offers"
        blank="By standing orders, which is quickest"
        options={[
          { value: "PARALLEL", label: "By hand, all at once" },
          { value: "IN_TURN", label: "By hand, in turn" },
        ]}
        value={value.offers}
        set={(offers) => change({ offers })}
      />
      <Select
        label="A wrong guess"
        blank="Puts you out"
        options={[{ value: "SIT_OUT", label: "Costs you the next round's guess" }]}
        value={value.wrongGuess}
        set={(wrongGuess) => change({ wrongGuess })}
      />
      <Check
        label="The last player left gets a final guess"
        value={value.survivorGuess ?? false}
        set={(survivorGuess) => change({ survivorGuess })}
      />
      <Rounds value={value} change={change} />
    </>
  );
}
