import type { VNode } from "preact";
import { Attachment, Check, fieldsOf } from "../../ui/fields.tsx";
import type { OptionsProps } from "../core/game.ts";
import { Rounds } from "../core/options.tsx";

export function Options({ value, set }: OptionsProps): VNode {
  const field = fieldsOf(value, set);
  return (
    <>
      <Check label="Two-card help" hint="The help may be asked about two named suspects." {...field("twoCardHelp")} />
      <Rounds {...field("maxRounds")} />
      <Attachment
        read={(file) => file.text()}
        label="A board of your own"
        hint="A JSON file, in place of the standard mansion."
        {...field("board")}
      />
    </>
  );
}
