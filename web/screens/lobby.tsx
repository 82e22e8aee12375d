import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { MatchList } from "../match/match-list.tsx";
import { termsOf } from "../match/terms.ts";
import type { Game } from "../schema.ts";
import { GAME_TITLES } from "../setup/game-pick.tsx";
import { Span } from "../setup/time-fields.tsx";
import { api } from "../shell/api.ts";
import { go } from "../shell/router.ts";
import { Input, Select } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { Paged } from "../ui/lists.tsx";
import { Page, Sheet } from "../ui/paper.tsx";

export function Lobby(): VNode {
  const [game, setGame] = useState<Game>();
  const [minTime, setMinTime] = useState<string>();
  return (
    <Page title="Lobby" narrow>
      <Sheet title="Open seats" aside={<a href="#/new">Offer one</a>}>
        <div class="pair">
          <Select label="Game" blank="Any" options={GAME_TITLES} value={game} set={setGame} />
          <Span label="Time of at least" blank="Any" value={minTime} set={setMinTime} />
        </div>
        <Paged
          key={`${game} ${minTime}`}
          page={(after) => api("lobby", { game, minTime, after })}
          empty="Nobody is looking for such a game just now."
          live
        >
          {(matches) => <MatchList matches={matches} about={termsOf} />}
        </Paged>
      </Sheet>
      <FindPlayer />
    </Page>
  );
}

function FindPlayer(): VNode {
  const [handle, setHandle] = useState("");
  const find = async (): Promise<void> => go(`/players/${(await api("playerByHandle", { handle: handle.trim() })).id}`);
  return (
    <Sheet title="Find a player">
      <Form submit="Look them up" quiet action={find}>
        <Input label="Their handle" autocapitalize="none" required value={handle} set={setHandle} />
      </Form>
    </Sheet>
  );
}
