import type { VNode } from "preact";
import { GAME_NAMES, GAMES } from "../games/index.ts";
import type { MutationCreateMatchArgs } from "../schema.ts";
import { api } from "../shell/api.ts";
import { go } from "../shell/router.ts";
import { Form } from "../ui/form.tsx";
import { Sheet } from "../ui/paper.tsx";

export async function startMatch(match: MutationCreateMatchArgs): Promise<void> {
  const { id } = await api("createMatch", match);
  go(`/matches/${id}`);
}

/** Matches that need nobody else. */
export function QuickStart(): VNode {
  return (
    <Sheet title="Play now" aside={<a href="#/new">Invite friends instead</a>}>
      <div class="columns wide">
        {GAME_NAMES.map((game) => {
          const { title, pitch, Emblem, quickStart } = GAMES[game];
          if (!quickStart) return null;
          const { label, ...match } = quickStart;
          return (
            <div key={game} class="stack spaced">
              <div class="billing">
                <Emblem />
                <p>
                  <strong>{title}</strong>
                  <br />
                  {pitch}
                </p>
              </div>
              <Form submit={label} action={() => startMatch({ game, ...match })} />
            </div>
          );
        })}
      </div>
    </Sheet>
  );
}
