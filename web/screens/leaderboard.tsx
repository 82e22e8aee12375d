import type { VNode } from "preact";
import { DEFAULT_GAME, GAMES } from "../games/index.ts";
import { GAME_TITLES } from "../setup/game-pick.tsx";
import { api } from "../shell/api.ts";
import type { Game, Rating } from "../shell/schema.ts";
import { useDraft, useSession } from "../shell/session.ts";
import { Pick } from "../ui/fields.tsx";
import { Page, Panel } from "../ui/layout.tsx";
import { Paged } from "../ui/lists.tsx";
import { PlayerLink } from "../ui/player-link.tsx";
import { Table } from "../ui/table.tsx";

export const RATING_COLUMNS = ["Proven", "Rating", "Matches"];

export function ratingCells({ system, proven, rating, matches }: Rating): string[] {
  const digits = system === "GLICKO_2" ? 0 : 1;
  return [proven.toFixed(digits), rating.toFixed(digits), `${matches}`];
}

export function Leaderboard(): VNode {
  const [game, setGame] = useDraft<Game>("leaderboard", DEFAULT_GAME);
  const me = useSession()?.player.id;
  return (
    <Page title="Leaderboard" narrow>
      <Panel title="Rated players">
        <Pick label="Game" options={GAME_TITLES} value={game} set={setGame} />
        <Paged
          key={game}
          page={(after) => api("leaderboard", { game, after, limit: 50 })}
          empty="Nobody has finished a rated match of this game."
        >
          {(leaders) => (
            <Table
              caption={GAMES[game].title}
              columns={["Rank", "Player", ...RATING_COLUMNS]}
              rows={leaders.map(({ rank, player, rating }) => ({
                key: player.id,
                look: player.id === me ? "marked" : undefined,
                cells: [rank, <PlayerLink key="player" {...player} />, ...ratingCells(rating)],
              }))}
            />
          )}
        </Paged>
        <small>Players are ranked by proven strength: their rating, less the doubt that remains about it.</small>
      </Panel>
    </Page>
  );
}
