import type { VNode } from "preact";
import { GAMES } from "../games/index.ts";
import type { OptionsProps } from "../games/shared/game.ts";
import type { Game } from "../shell/schema.ts";
import { Check } from "../ui/fields.tsx";

export function GameOptions({ game, ...props }: OptionsProps & { game: Game }): VNode {
  const { Options } = GAMES[game];
  return Options ? <Options {...props} /> : <p>This game has no options.</p>;
}

/** `rated` is whether the match is unless the player says, and is left out where it cannot be. */
export function HouseRuleFields(props: OptionsProps & { rated: boolean | undefined }): VNode {
  const { value, change, rated: usually } = props;
  const rated = value.rated ?? usually;
  return (
    <>
      {rated !== undefined && (
        <>
          <Check label="Rated" value={rated} set={(chosen) => change({ rated: chosen })} />
          <Check
            label="Notebook"
            hint="Shows each player all that follows from their clues."
            value={value.notebook ?? !rated}
            set={(notebook) => change({ notebook })}
          />
        </>
      )}
      <Check
        label="Anyone with the link may watch"
        hint="They see only what is public."
        value={value.spectators ?? false}
        set={(spectators) => change({ spectators })}
      />
    </>
  );
}
