import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { MY_MATCHES } from "../../client/topics.ts";
import { MatchList } from "../match/match-list.tsx";
import { isOpen, mySeatOf } from "../play/seat-status.tsx";
import { QuickStart } from "../setup/quick-start.tsx";
import { api, everyItem, firstPages } from "../shell/api.ts";
import { useLoad } from "../shell/load.ts";
import type { Match } from "../shell/schema.ts";
import { Button } from "../ui/form.tsx";
import { Loaded, Page, Panel } from "../ui/layout.tsx";

export function MyMatches(): VNode {
  const [pages, setPages] = useState(1);
  const matches = useLoad(
    () =>
      Promise.all([
        everyItem((after) => api("matches", { waiting: true, after })),
        firstPages((after) => api("matches", { after }), pages),
      ]),
    { key: pages, live: () => true, topic: MY_MATCHES },
  );

  return (
    <Page title="My matches">
      <Loaded from={matches}>
        {([waiting, { items, next }]) => {
          const rest = items.filter((match) => !waiting.some(({ id }) => id === match.id));
          return (
            <>
              <MatchSection title="Waiting on you" urgent matches={waiting.toSorted(byDeadline)} />
              <MatchSection title="Waiting on others" matches={rest.filter(isOpen)} />
              <QuickStart />
              <MatchSection title="Closed" matches={rest.filter((match) => !isOpen(match))} />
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

function byDeadline(one: Match, other: Match): number {
  const due = (match: Match): number => Date.parse(mySeatOf(match)?.deadline ?? "9999");
  return due(one) - due(other);
}
