import type { VNode } from "preact";
import { Attachment, Check } from "../../ui/fields.tsx";
import type { OptionsProps } from "../shared/game.ts";
import { Rounds } from "../shared/options.tsx";

export function Options({ value, change }: OptionsProps): VNode {
  return (
    <>
      <Check
        label="Two-card help"
        hint="The help may be asked about two named suspects."
        value={value.twoCardHelp ?? false}
        set={(twoCardHelp) => change({ twoCardHelp })}
      />
      <Rounds value={value} change={change} />
      <Attachment
        read={(file) => file.text()}
        label="A board of your own"
        hint="A JSON file, in place of the standard mansion."
        value={value.board}
        set={(board) => change({ board })}
      />
    </>
  );
}
