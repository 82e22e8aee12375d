import type { VNode } from "preact";
import type { WaltonLevel } from "../../shell/schema.ts";
import { humanise } from "../../shell/words.ts";
import { Check, fieldsOf, optionsOf, Select } from "../../ui/fields.tsx";
import type { OptionsProps } from "../core/game.ts";
import { Rounds } from "../core/options.tsx";

const HARDER: WaltonLevel[] = ["VERY_EASY", "EASY", "MEDIUM", "HARD", "VERY_HARD", "PERFECT_CRIME"];

export function Options({ value, set, isSolo }: OptionsProps): VNode {
  const field = fieldsOf(value, set);
  return (
    <>
      <Select
        label="Level"
        hint="From medium up there may be an accomplice."
        blank="Beginner"
        options={HARDER.map((level) => ({ value: level, label: humanise(level) }))}
        {...field("level")}
      />
      {!isSolo && (
        <Select
          label="Offers"
          blank="By standing orders, which is quickest"
          options={optionsOf({ PARALLEL: "By hand, all at once", IN_TURN: "By hand, in turn" })}
          {...field("offers")}
        />
      )}
      <Select
        label="A wrong guess"
        blank={isSolo ? "Loses the case" : "Puts you out"}
        options={[
          {
            value: "SIT_OUT",
            label: isSolo ? "Costs 10 points and the next guess" : "Costs you the next round's guess",
          },
        ]}
        {...field("wrongGuess")}
      />
      {!isSolo && <Check label="The last player left gets a final guess" byDefault {...field("survivorGuess")} />}
      <Rounds {...field("maxRounds")} />
    </>
  );
}
