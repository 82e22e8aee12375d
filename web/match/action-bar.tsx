import { Fragment, type RefObject, type VNode } from "preact";
import { type ActiveMatch, type GameScreen, isPlaying } from "../play/active-match.ts";
import { isMultiplayer } from "../play/match-data.ts";
import { nameOf } from "../play/seat-status.tsx";
import type { Seat } from "../shell/schema.ts";
import { fromNow, joinWords } from "../shell/words.ts";
import { Form } from "../ui/form.tsx";
import { NextMatch } from "./next-match.tsx";
import { Verdict } from "./result.tsx";

interface ActionBarProps {
  active: ActiveMatch;
  screen: GameScreen;
  bar: RefObject<HTMLElement>;
}

/** What is wanted of the player, and its buttons. It stays in view, and grows upwards so that they stay put. */
export function ActionBar({ active, screen, bar }: ActionBarProps): VNode {
  const { match } = active;
  const { prompt, outcome } = match;
  return (
    <section
      ref={bar}
      class={prompt ? "action-bar urgent" : "action-bar"}
      aria-label={outcome ? "Case closed" : prompt ? "Your move" : "Waiting"}
      tabIndex={-1}
    >
      <Claim active={active} />
      {outcome ? (
        <Verdict active={active} outcome={outcome} />
      ) : prompt ? (
        <Fragment key={prompt.id}>{screen.move()}</Fragment>
      ) : (
        <Waiting active={active} screen={screen} />
      )}
    </section>
  );
}

function Waiting({ active, screen }: Omit<ActionBarProps, "bar">): VNode {
  const { match } = active;
  const awaited = match.seats.filter(({ waiting }) => waiting);
  const reassurance = isPlaying(active) && isMultiplayer(match) && "We will write when you are wanted.";
  return (
    <>
      {screen.whileWaiting?.()}
      <p role="status">
        {awaited.length > 0 && <strong>Waiting for {joinWords(awaited.map(describeAwaited))}. </strong>}
        {screen.idle ?? reassurance}
      </p>
      <NextMatch match={match} />
    </>
  );
}

function describeAwaited(seat: Seat, _: number, all: Seat[]): string {
  const { outOfTime, awayUntil, deadline } = seat;
  const due = deadline && all.length === 1 && `due ${fromNow(deadline)}`;
  const note = outOfTime ? "out of time" : awayUntil ? `on vacation, back ${fromNow(awayUntil)}` : due;
  return note ? `${nameOf(seat)} (${note})` : nameOf(seat);
}

function Claim({ active }: { active: ActiveMatch }): VNode | null {
  const { claim } = active.match;
  if (!claim) return null;
  return (
    <Form submit="Claim the forfeit" quiet confirm={claim.text} action={() => active.play({ claim: true })}>
      <p>{active.name(claim.seat)} is out of time. You may go on waiting, or claim.</p>
    </Form>
  );
}
