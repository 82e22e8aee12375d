import type { VNode } from "preact";
import { type ActiveMatch, type GameScreen, isPlaying } from "../play/active-match.ts";
import { HintSwitch } from "../play/hint.tsx";
import { WrittenMove } from "../play/written-move.tsx";
import { Form } from "../ui/form.tsx";
import { Disclosure } from "../ui/layout.tsx";
import { useWideScreen } from "../ui/wide-screen.ts";
import { Mute } from "./mute.tsx";
import { Seats } from "./seats.tsx";
import { termsOf } from "./terms.ts";

/** The players and the terms, and the controls that every game has. */
export function AboutMatch({ active, screen }: { active: ActiveMatch; screen: GameScreen }): VNode {
  const { match } = active;
  const isWide = useWideScreen();
  return (
    <>
      {!isWide && <Seats match={match} about={screen.aboutSeat} />}
      <p>{termsOf(match)}</p>
      {isPlaying(active) && <HintSwitch />}
      {match.prompt && (
        <Disclosure title="Write the move instead">
          <WrittenMove active={active} />
        </Disclosure>
      )}
      {isPlaying(active) && (
        <>
          <Disclosure title="Notices" lazy>
            <Mute id={match.id} />
          </Disclosure>
          <Form
            submit="Resign"
            quiet
            confirm={`Give this match up? You cannot come back to it${match.rated ? ", and it counts as a rated loss" : " or win it"}.`}
            action={() => active.play({ resign: true })}
          />
        </>
      )}
    </>
  );
}
