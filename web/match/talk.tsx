import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { ActiveMatch } from "../play/active-match.ts";
import { EventLog } from "../play/event-log.tsx";
import { Remark } from "../play/remark.tsx";
import { api } from "../shell/api.ts";
import { useDraft } from "../shell/session.ts";
import type { Tab } from "../ui/tabs.tsx";

const SHOWN = 30;

export function useTalkTab(active: ActiveMatch, reload: () => void): Tab {
  const { match, talk } = active;
  const [read, setRead] = useDraft(`${match.id}:talk`, 0);
  return {
    label: "Talk",
    unread: talk.slice(read).filter(({ seat }) => seat !== match.mySeat).length,
    show: () => <Talk active={active} reload={reload} setRead={setRead} />,
  };
}

function Talk(props: { active: ActiveMatch; reload(): void; setRead(count: number): void }): VNode {
  const { active, reload, setRead } = props;
  const { match, talk, name } = active;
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
