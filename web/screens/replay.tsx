import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { GAMES, screenOf } from "../games/index.ts";
import { NewsPanel } from "../match/news.tsx";
import { Papers } from "../match/papers.tsx";
import { useRoomBelow } from "../match/room-below.ts";
import { activeMatch } from "../play/active-match.ts";
import { nameOf } from "../play/seat-status.tsx";
import { api, everyItem } from "../shell/api.ts";
import { useLoad } from "../shell/load.ts";
import type { Match, ReplayStep } from "../shell/schema.ts";
import { useDraft } from "../shell/session.ts";
import { formatTime } from "../shell/words.ts";
import { Input, Select } from "../ui/fields.tsx";
import { Button } from "../ui/form.tsx";
import { Loaded, useTitle } from "../ui/layout.tsx";

export function Replay({ id }: { id: string }): VNode {
  const [seat, setSeat] = useDraft<number | undefined>(`${id}:replay-seat`, undefined);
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
  const title = record.value ? `${GAMES[record.value.match.game].title}, replayed` : "Replay";
  useTitle(title);
  return (
    <>
      {!record.value && <h1>{title}</h1>}
      <Loaded from={record}>
        {(loaded) => <ReplayViewer {...loaded} title={title} side={seat} setSide={setSeat} />}
      </Loaded>
    </>
  );
}

interface ReplayViewerProps {
  title: string;
  /** As if the viewer sat where the steps are seen from. */
  match: Match;
  steps: ReplayStep[];
  side: number | undefined;
  setSide(seat: number | undefined): void;
}

function ReplayViewer({ title, match, steps, side, setSide }: ReplayViewerProps): VNode | null {
  const [number, setNumber] = useDraft(`${match.id}:replay-step`, 0);
  const [chosen, choose] = useState("");
  const bar = useRoomBelow(undefined);
  const last = steps.length - 1;
  const step = steps[number];
  if (!step) return null;
  const events = steps.slice(0, number + 1).flatMap(({ typedEvents }) => typedEvents);
  const base = activeMatch({ match, events, talk: [], notebook: null }, step.view);
  const screen = screenOf({ ...base, fresh: step.typedEvents, show: choose });

  const stepButton = (label: string, to: number): VNode => (
    <Button label={label} aria-disabled={!steps[to]} onClick={() => steps[to] && setNumber(to)} />
  );
  return (
    <div class={`game-table ${match.game}`}>
      <div class="rail">
        <div class="match-header">
          <h1>{title}</h1>
          <p>{`${screen.progress} · ${formatTime(step.at)}`}</p>
          <a href={`#/matches/${match.id}`}>Back to the match</a>
        </div>
        <NewsPanel
          title={step.move ? `${base.name(step.move.seat)} moved` : "The opening"}
          events={step.typedEvents}
          screen={screen}
        />
        <section class="action-bar" aria-label="Replay" ref={bar}>
          <Input
            label={number === 0 ? "The opening" : `Move ${number} of ${last}`}
            type="range"
            min={0}
            max={last}
            value={`${number}`}
            set={(to) => setNumber(Number(to))}
          />
          <div class="row ends">
            <Select
              label="As seen by"
              blank={match.mySeat === null ? "An onlooker" : undefined}
              options={match.seats.map((seat) => ({ value: seat.seat, label: nameOf(seat) }))}
              value={side ?? match.mySeat ?? undefined}
              set={setSide}
            />
            {stepButton("Back", number - 1)}
            {stepButton("Forward", number + 1)}
          </div>
        </section>
      </div>
      <Papers sheet={screen.sheet} rest={screen.tabs} chosen={chosen} choose={choose} />
    </div>
  );
}
