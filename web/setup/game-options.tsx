import type { VNode } from "preact";
import type { OptionsProps } from "../games/core/game.ts";
import { GAMES } from "../games/index.ts";
import type { Game } from "../shell/schema.ts";
import { Check, fieldsOf } from "../ui/fields.tsx";

export function GameOptions({ game, ...props }: OptionsProps & { game: Game }): VNode {
  const { Options } = GAMES[game];
  return Options ? <Options {...props} /> : <p>This game has no options.</p>;
}

/** `rated` is whether the match is unless the player says, and is left out where it cannot be. */
export function HouseRuleFields(props: OptionsProps & { rated: boolean | undefined; hasNotebook?: boolean }): VNode {
  const { value, set, rated: usually, hasNotebook = usually !== undefined } = props;
  const field = fieldsOf(value, set);
  const rated = usually !== undefined && (value.rated ?? usually);
  return (
    <>
      {usually !== undefined && <Check label="Rated" byDefault={usually} {...field("rated")} />}
      {hasNotebook && (
        <Check
          label="Notebook"
          hint="Shows each player all that follows from their clues."
          byDefault={!rated}
          {...field("notebook")}
        />
      )}
      <Check label="Anyone with the link may watch" hint="They see only what is public." {...field("spectators")} />
    </>
  );
}
