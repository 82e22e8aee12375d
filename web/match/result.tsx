import type { ComponentChildren, VNode } from "preact";
import type { ActiveMatch } from "../play/active-match.ts";
import { isSeated } from "../play/seat-status.tsx";
import { api, nullIfWrongStatus } from "../shell/api.ts";
import { useLoad } from "../shell/load.ts";
import { navigate } from "../shell/router.ts";
import { saveJson } from "../shell/save-file.ts";
import type { Match, Outcome, Rematch as RematchOffer } from "../shell/schema.ts";
import { humanise, joinWords, pluralise } from "../shell/words.ts";
import { Form } from "../ui/form.tsx";
import { Badge, Disclosure, Loaded, Panel } from "../ui/layout.tsx";

interface ResultProps {
  active: ActiveMatch;
  outcome: Outcome;
  /** Whether the game has a notebook, by which to review the players. */
  hasReview: boolean;
  children: ComponentChildren;
}

export function Result({ active, outcome, hasReview, children }: ResultProps): VNode {
  const { winners, reason, scores, eliminated } = outcome;
  const { match } = active;
  const { id, mySeat } = match;
  const download = async (): Promise<void> => saveJson(`poisonpen-${id}.json`, await api("matchExport", { id }));
  const names = winners.map((seat) => (seat === mySeat ? "You" : active.name(seat)));
  const verb = winners.length > 1 || winners[0] === mySeat ? "win" : "wins";
  return (
    <Panel title="Case closed" aside={<Badge tone="red">{humanise(reason)}</Badge>}>
      <p class="verdict">{winners.length === 0 ? "Nobody wins." : `${joinWords(names)} ${verb}.`}</p>
      {eliminated.length > 0 && (
        <p>Placed below the rest for a wrong accusation: {joinWords(eliminated.map((seat) => active.name(seat)))}.</p>
      )}
      {scores && <p>{scores.map((score, seat) => `${active.name(seat)}: ${pluralise(score, "point")}.`).join(" ")}</p>}
      {match.rematch && <p role="status">{describeRematch(match.rematch)}</p>}
      <div class="row">
        {isSeated(match) && !match.tournament && <Rematch match={match} />}
        <a class="button quiet" href={`#/matches/${id}/replay`}>
          Replay
        </a>
      </div>
      {children}
      {hasReview && <Review active={active} />}
      <Disclosure title="Was it fair?">
        <p>
          Every roll and shuffle came from a seed whose hash was published before play: <code>{match.seedHash}</code>.
          Give the record to <code>poisonpen verify</code> to play it all again.
        </p>
        <Form submit="Download the record" quiet action={download} />
      </Disclosure>
    </Panel>
  );
}

function describeRematch({ status, accepted, offeredBy }: RematchOffer): string {
  if (status === "ACTIVE") return "The rematch is under way.";
  return accepted ? "The rematch is waiting for the others." : `${offeredBy.name} offers a rematch.`;
}

function Rematch({ match: { id, rematch } }: { match: Match }): VNode {
  const ask = (): Promise<void> => api("rematch", { id }).then((next) => navigate(`/matches/${next.id}`));
  if (!rematch) return <Form submit="Rematch" action={ask} />;
  if (rematch.accepted) {
    return (
      <a class="button primary" href={`#/matches/${rematch.id}`}>
        Open the rematch
      </a>
    );
  }
  return (
    <>
      <Form submit="Accept the rematch" action={ask} />
      <Form submit="Decline" quiet done="Declined." action={() => api("declineMatch", { id: rematch.id })} />
    </>
  );
}

function Review({ active }: { active: ActiveMatch }): VNode {
  const review = useLoad(() => api("matchReview", { id: active.match.id }).catch(nullIfWrongStatus));
  return (
    <Loaded from={review}>
      {(found) =>
        found && (
          <Disclosure title="Who could have known" open>
            <ul>
              {found.seats.map(({ seat, certainInRound }) => (
                <li key={seat}>
                  {active.name(seat)}{" "}
                  {certainInRound === null
                    ? "never had clues enough to be certain."
                    : `could have been certain in round ${certainInRound}.`}
                </li>
              ))}
            </ul>
          </Disclosure>
        )
      }
    </Loaded>
  );
}
