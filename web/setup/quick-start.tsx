import type { VNode } from "preact";
import { GAME_NAMES, GAMES } from "../games/index.ts";
import { api } from "../shell/api.ts";
import { navigate } from "../shell/router.ts";
import type { MutationCreateMatchArgs } from "../shell/schema.ts";
import { Form } from "../ui/form.tsx";
import { Panel } from "../ui/layout.tsx";

export async function startMatch(match: MutationCreateMatchArgs): Promise<void> {
  const { id } = await api("createMatch", match);
  navigate(`/matches/${id}`);
}

/** Matches that need nobody else. */
export function QuickStart(): VNode {
  return (
    <Panel title="Play now" aside={<a href="#/new">Invite friends instead</a>}>
      <div class="columns wide">
        {GAME_NAMES.map((game) => {
          const { title, pitch, Emblem, quickStart } = GAMES[game];
          if (!quickStart) return null;
          const { label, soloLabel, ...match } = quickStart;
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
              <div class="row">
                <Form submit={label} action={() => startMatch({ game, ...match })} />
                {soloLabel && (
                  <Form submit={soloLabel} quiet action={() => startMatch({ game, ...match, opponents: [] })} />
                )}
              </div>
            </div>
          );
        })}
      </div>
    </Panel>
  );
}
