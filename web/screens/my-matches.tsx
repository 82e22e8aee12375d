import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { MY_MATCHES } from "../../client/topics.ts";
import { MatchList } from "../match/match-list.tsx";
import { isOpen } from "../play/seat-status.tsx";
import { QuickStart } from "../setup/quick-start.tsx";
import { api, firstPages } from "../shell/api.ts";
import { useLoad } from "../shell/load.ts";
import type { Match } from "../shell/schema.ts";
import { readWaitingMatches, receivedSince } from "../shell/waiting.ts";
import { Button } from "../ui/form.tsx";
import { Loaded, Page, Panel } from "../ui/layout.tsx";

/** Enough to see how the last matches ended, without burying the way to a new one. */
const CLOSED_ON_TOP = 3;

export function MyMatches(): VNode {
  const [pages, setPages] = useState(1);
  const matches = useLoad(() => Promise.all([readWaitingMatches(), readMatches(pages)]), {
    key: pages,
    live: () => true,
    topic: MY_MATCHES,
  });

  return (
    <Page title="My matches">
      <Loaded from={matches}>
        {([waiting, { items, next }]) => {
          const others = items.filter((match) => !waiting.some(({ id }) => id === match.id));
          const rest = others.filter(({ claim }) => !claim);
          const closed = rest.filter((match) => !isOpen(match));
          return (
            <>
              <MatchSection title="Waiting on you" urgent matches={waiting} />
              <MatchSection title="A rival is out of time" urgent matches={others.filter(({ claim }) => claim)} />
              <MatchSection title="Waiting on others" matches={rest.filter(isOpen)} />
              <MatchSection title="Closed" matches={closed.slice(0, CLOSED_ON_TOP)} />
              <QuickStart />
              <MatchSection title="Closed earlier" matches={closed.slice(CLOSED_ON_TOP)} />
              {next && <Button look="link" label="Show older matches" onClick={() => setPages(pages + 1)} />}
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}

function MatchSection({ title, urgent, matches }: { title: string; urgent?: boolean; matches: Match[] }): VNode | null {
  return matches.length === 0 ? null : (
    <Panel title={title} urgent={urgent}>
      <MatchList matches={matches} />
    </Panel>
  );
}

async function readMatches(pages: number): Promise<{ items: Match[]; next: string | null }> {
  const askedAt = Date.now();
  const { items, next } = await firstPages((after) => api("matches", { summary: true, after }), pages);
  const newer = receivedSince(askedAt);
  const current = (match: Match): Match | Promise<Match> =>
    newer.find(({ id }) => id === match.id) ?? (mayBeClaimable(match) ? api("match", { id: match.id }) : match);
  return { items: await Promise.all(items.map(current)), next };
}

/** A summary has no `claim`, so these few are read in full. */
function mayBeClaimable({ status, clock, seats, mySeat }: Match): boolean {
  const isRivalLate = seats.some(({ seat, outOfTime }) => outOfTime && seat !== mySeat);
  return status === "ACTIVE" && clock?.onTimeout === "CLAIM" && isRivalLate;
}
