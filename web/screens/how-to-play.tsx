import type { VNode } from "preact";
import { GAME_NAMES, GAMES } from "../games/index.ts";
import { Steps } from "../games/steps.tsx";
import { Page, Panel } from "../ui/layout.tsx";

export function HowToPlay(): VNode {
  return (
    <Page title="How to play">
      <p class="lede">
        Nobody needs to be here at the same time. Make your move and go: the referee writes when you are wanted.
      </p>
      <div class="columns wide">
        {GAME_NAMES.map((game) => {
          const { title, Emblem, players, pitch } = GAMES[game];
          return (
            <Panel key={game} title={title} aside={<small>{players}</small>}>
              <div class="billing">
                <Emblem />
                <p class="lede">{pitch}</p>
              </div>
              <Steps game={game} />
              <a class="button quiet" href={`rules/${game}`}>
                The full rules of {title}
              </a>
            </Panel>
          );
        })}
      </div>
    </Page>
  );
}
