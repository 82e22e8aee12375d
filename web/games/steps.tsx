import type { VNode } from "preact";
import type { Game } from "../shell/schema.ts";
import { GAMES } from "./index.ts";

export function Steps({ game }: { game: Game }): VNode {
  return (
    <ol class="stack">
      {GAMES[game].howToPlay.map(([heading, words]) => (
        <li key={heading}>
          <strong>{heading}.</strong> {words}
        </li>
      ))}
    </ol>
  );
}
