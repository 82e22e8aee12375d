import type { VNode } from "preact";
import { Steps } from "../games/steps.tsx";
import { type ActiveMatch, isPlaying } from "../play/active-match.ts";
import { WrittenMove } from "../play/written-move.tsx";
import { Form } from "../ui/form.tsx";
import { Disclosure } from "../ui/layout.tsx";
import { Mute } from "./mute.tsx";
import { termsOf } from "./terms.ts";

/** The controls that every game shows below its move. */
export function OtherMoves({ active }: { active: ActiveMatch }): VNode {
  return (
    <>
      <Disclosure title="How to play">
        <Steps game={active.match.game} />
      </Disclosure>
      {active.match.prompt && (
        <Disclosure title="Write the move instead">
          <WrittenMove active={active} />
        </Disclosure>
      )}
      {isPlaying(active) && (
        <Disclosure title="Notices" lazy>
          <Mute id={active.match.id} />
        </Disclosure>
      )}
      {isPlaying(active) && (
        <Disclosure title="Terms and resigning">
          <p>{termsOf(active.match)}</p>
          <Form
            submit="Resign"
            quiet
            confirm="Leave this match for good?"
            action={() => active.play({ resign: true })}
          />
        </Disclosure>
      )}
    </>
  );
}

export function Claim({ active }: { active: ActiveMatch }): VNode | null {
  const { claim } = active.match;
  if (!claim) return null;
  return (
    <Form submit="Claim the forfeit" quiet confirm={claim.text} action={() => active.play({ claim: true })}>
      <p>{active.name(claim.seat)} is out of time. You may go on waiting, or claim.</p>
    </Form>
  );
}
