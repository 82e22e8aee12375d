import type { VNode } from "preact";
import { GAME_NAMES, GAMES } from "../games/index.ts";
import type { Game } from "../shell/schema.ts";
import { type Bound, type Option, Pick } from "../ui/fields.tsx";

export const GAME_TITLES: Option<Game>[] = GAME_NAMES.map((game) => ({ value: game, label: GAMES[game].title }));

export function GamePick(bound: Bound<Game>): VNode {
  const options = GAME_TITLES.map(({ value, label }) => {
    const { players, Emblem } = GAMES[value];
    const face = (
      <>
        <Emblem />
        <span>
          <strong>{label}</strong> <small class="line">{players}</small>
        </span>
      </>
    );
    return { value, label, face };
  });
  return <Pick label="Game" look="tiles" options={options} {...bound} />;
}
