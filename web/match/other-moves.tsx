import type { VNode } from "preact";
import { Steps } from "../games/steps.tsx";
import { Form } from "../ui/form.tsx";
import { Fold } from "../ui/paper.tsx";
import { Mute } from "./mute.tsx";
import { isPlaying, type Table } from "./table.ts";
import { termsOf } from "./terms.ts";
import { WrittenMove } from "./written-move.tsx";

/** What every game has at the foot of its move. */
export function OtherMoves({ table }: { table: Table }): VNode {
  return (
    <>
      <Fold title="How to play">
        <Steps game={table.match.game} />
      </Fold>
      {table.match.prompt && (
        <Fold title="Write the move instead">
          <WrittenMove table={table} />
        </Fold>
      )}
      {isPlaying(table) && (
        <Fold title="Notices">
          <Mute id={table.match.id} />
        </Fold>
      )}
      {isPlaying(table) && (
        <Fold title="Terms and resigning">
          <p>{termsOf(table.match)}</p>
          <Form
            submit="Resign"
            quiet
            confirm="Leave this match for good?"
            action={() => table.play({ resign: true })}
          />
        </Fold>
      )}
    </>
  );
}

export function Claim({ table }: { table: Table }): VNode | null {
  const { claim } = table.match;
  if (!claim) return null;
  return (
    <Form submit="Claim the forfeit" quiet confirm={claim.text} action={() => table.play({ claim: true })}>
      <p>{table.name(claim.seat)} is out of time. You may go on waiting, or claim.</p>
    </Form>
  );
}
