import type { VNode } from "preact";
import { Steps } from "../games/steps.tsx";
import { type ActiveMatch, isPlaying } from "../play/active-match.ts";
import { WrittenMove } from "../play/written-move.tsx";
import { Form } from "../ui/form.tsx";
import { Disclosure } from "../ui/layout.tsx";
import { Mute } from "./mute.tsx";
import { termsOf } from "./terms.ts";

/** What every game has at the foot of its move. */
export function OtherMoves({ table }: { table: ActiveMatch }): VNode {
  return (
    <>
      <Disclosure title="How to play">
        <Steps game={table.match.game} />
      </Disclosure>
      {table.match.prompt && (
        <Disclosure title="Write the move instead">
          <WrittenMove table={table} />
        </Disclosure>
      )}
      {isPlaying(table) && (
        <Disclosure title="Notices">
          <Mute id={table.match.id} />
        </Disclosure>
      )}
      {isPlaying(table) && (
        <Disclosure title="Terms and resigning">
          <p>{termsOf(table.match)}</p>
          <Form
            submit="Resign"
            quiet
            confirm="Leave this match for good?"
            action={() => table.play({ resign: true })}
          />
        </Disclosure>
      )}
    </>
  );
}

export function Claim({ table }: { table: ActiveMatch }): VNode | null {
  const { claim } = table.match;
  if (!claim) return null;
  return (
    <Form submit="Claim the forfeit" quiet confirm={claim.text} action={() => table.play({ claim: true })}>
      <p>{table.name(claim.seat)} is out of time. You may go on waiting, or claim.</p>
    </Form>
  );
}
