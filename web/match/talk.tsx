import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { ActiveMatch } from "../play/active-match.ts";
import { EventLog } from "../play/event-log.tsx";
import { Remark } from "../play/remark.tsx";
import { api } from "../shell/api.ts";
import { useDraft } from "../shell/session.ts";
import type { Tab } from "../ui/tabs.tsx";

const SHOWN = 30;

export function useTalkTab(table: ActiveMatch, reload: () => void): Tab {
  const { match, talk } = table;
  const [read, setRead] = useDraft(`${match.id}:talk`, 0);
  return {
    label: "Talk",
    unread: talk.slice(read).filter(({ seat }) => seat !== match.mySeat).length,
    show: () => <Talk table={table} reload={reload} setRead={setRead} />,
  };
}

function Talk({ table, reload, setRead }: { table: ActiveMatch; reload(): void; setRead(count: number): void }): VNode {
  const { match, talk, name } = table;
  useEffect(() => setRead(talk.length), [talk.length]);
  return (
    <>
      {talk.length === 0 && <p>Nobody has spoken yet. Everyone at the table reads what is said here.</p>}
      <EventLog events={talk.map((each) => ({ ...each, text: `${name(each.seat)}: ${each.text}` }))} latest={SHOWN} />
      <Remark
        match={match.id}
        label="Say to the table"
        send={(text) => api("say", { id: match.id, text }).then(reload)}
      />
    </>
  );
}
