import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { GAMES, screenOf } from "../games/index.ts";
import { activeMatch } from "../play/active-match.ts";
import { nameOf } from "../play/seat-status.tsx";
import { api, everyItem } from "../shell/api.ts";
import { useLoad } from "../shell/load.ts";
import type { Match, ReplayStep } from "../shell/schema.ts";
import { formatTime } from "../shell/words.ts";
import { Input, Pick } from "../ui/fields.tsx";
import { Button } from "../ui/form.tsx";
import { Loaded, Page, Panel } from "../ui/layout.tsx";
import { Tabs } from "../ui/tabs.tsx";

export function Replay({ id }: { id: string }): VNode {
  const [seat, setSeat] = useState<number>();
  const record = useLoad(
    async () => {
      const [match, steps] = await Promise.all([
        api("match", { id }),
        everyItem((after) => api("matchReplay", { id, seat, after })),
      ]);
      return { match: { ...match, mySeat: seat ?? match.mySeat }, steps };
    },
    { key: seat },
  );
  const game = record.value?.match.game;
  return (
    <Page
      title={game ? `${GAMES[game].title}, replayed` : "Replay"}
      aside={<a href={`#/matches/${id}`}>Back to the match</a>}
    >
      <Loaded from={record}>{(loaded) => <ReplayViewer {...loaded} side={seat} setSide={setSeat} />}</Loaded>
    </Page>
  );
}

interface ReplayViewerProps {
  /** As if the viewer sat where the steps are seen from. */
  match: Match;
  steps: ReplayStep[];
  side: number | undefined;
  setSide(seat: number): void;
}

function ReplayViewer({ match, steps, side, setSide }: ReplayViewerProps): VNode | null {
  const [number, setNumber] = useState(0);
  const last = steps.length - 1;
  const step = steps[number];
  if (!step) return null;
  const active = activeMatch({ match, events: [], talk: [], notebook: null }, step.view);
  const { tabs, progress } = screenOf(active);

  const stepButton = (label: string, to: number): VNode => (
    <Button label={label} aria-disabled={!steps[to]} onClick={() => steps[to] && setNumber(to)} />
  );
  return (
    <div class="spread">
      <Panel title={number === 0 ? "The opening" : `Move ${number} of ${last}`} aside={<small>{progress}</small>}>
        <Pick
          label="As seen by"
          options={match.seats.map((seat) => ({ value: seat.seat, label: nameOf(seat) }))}
          value={side ?? match.mySeat ?? undefined}
          set={setSide}
        />
        <Input label="Move" type="range" min={0} max={last} value={`${number}`} set={(to) => setNumber(Number(to))} />
        <div class="row">
          {stepButton("Back", number - 1)}
          {stepButton("Forward", number + 1)}
          <small>{formatTime(step.at)}</small>
        </div>
        <div class="prose" aria-live="polite">
          {step.move && (
            <p>
              <strong>{active.name(step.move.seat)}:</strong> <code>{step.move.text}</code>
            </p>
          )}
          {step.events.map((text, index) => (
            <p key={index}>{text}</p>
          ))}
        </div>
      </Panel>
      {tabs.length > 0 && (
        <div class="papers">
          <Tabs name={`${match.id}:replay-tab`} label="Papers" tabs={tabs} />
        </div>
      )}
    </div>
  );
}
