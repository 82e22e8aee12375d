import type { VNode } from "preact";
import { Steps } from "../games/steps.tsx";
import { mySeatOf, whyCalledOff } from "../play/seat-status.tsx";
import { api } from "../shell/api.ts";
import type { Match } from "../shell/schema.ts";
import { joinWords } from "../shell/words.ts";
import { Copyable } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { Disclosure, Panel } from "../ui/layout.tsx";
import { OtherAccount } from "../ui/other-account.tsx";
import { termsOf } from "./terms.ts";

/** A match that has not begun. */
export function Invitation({ match, changed }: { match: Match; changed(match: Match): void }): VNode {
  const { id, mySeat, seats, status, game, rulesUrl, caseTitle } = match;
  const seat = mySeatOf(match);
  const send = (operation: "joinMatch" | "declineMatch" | "cancelMatch") => () => api(operation, { id }).then(changed);

  if (status === "CANCELLED") {
    return (
      <Panel title="Called off">
        <p>
          {whyCalledOff(match)} <a href="#/new">Set up another</a>.
        </p>
      </Panel>
    );
  }
  const seated = seat?.status === "JOINED";
  const addresses = seats.flatMap(({ invitedAs }) => invitedAs ?? []);
  const hasRoom = seats.some((each) => each.status === "OPEN");
  return (
    <Panel title={seated ? "Waiting for the others" : "Will you play?"} urgent={!seated}>
      {caseTitle && (
        <p>
          The case is <strong>{caseTitle}</strong>.
        </p>
      )}
      <p>{termsOf(match)}</p>
      {seated && <p>Play begins when the last seat is taken, and we will write when you are wanted.</p>}
      {addresses.length > 0 && (
        <p>
          The invitation is for <strong>{joinWords(addresses)}</strong>. If that is misspelt, call the match off and set
          up another.
        </p>
      )}
      {rulesUrl && <a href={rulesUrl}>The rules of this match</a>}
      {seated && hasRoom && <Copyable label="Anyone with this link may take an open seat" value={location.href} />}
      <div class="row">
        {!seated && (seat || hasRoom) && <Form submit="Take my seat" action={send("joinMatch")} />}
        {seat?.status === "INVITED" && (
          <Form submit="Decline" quiet confirm="Declining calls the match off." action={send("declineMatch")} />
        )}
        {seated && mySeat === 0 && (
          <Form submit="Call it off" quiet confirm="Call this match off for everyone?" action={send("cancelMatch")} />
        )}
      </div>
      <Disclosure title="How to play" open={!seated}>
        <Steps game={game} />
      </Disclosure>
    </Panel>
  );
}

/** The server does not say whether a match that is not the player's exists. */
export function NotInvited(): VNode {
  return (
    <>
      <p>You have no seat in this match. Its open seats may have been taken, or the link may be incomplete.</p>
      <OtherAccount />
    </>
  );
}
