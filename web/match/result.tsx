import type { VNode } from "preact";
import { GAMES } from "../games/index.ts";
import type { ActiveMatch, GameScreen } from "../play/active-match.ts";
import { isSeated } from "../play/seat-status.tsx";
import { api, nullIfWrongStatus } from "../shell/api.ts";
import { useLoad } from "../shell/load.ts";
import { navigate } from "../shell/router.ts";
import { saveJson } from "../shell/save-file.ts";
import type { Match, Outcome, Rematch as RematchOffer } from "../shell/schema.ts";
import { humanise, joinWords, pluralise } from "../shell/words.ts";
import { Form } from "../ui/form.tsx";
import { Disclosure, Loaded } from "../ui/layout.tsx";
import { NextMatch } from "./next-match.tsx";

/** For the action bar: who won, and what to do next. */
export function Verdict({ active, outcome: { winners } }: { active: ActiveMatch; outcome: Outcome }): VNode {
  const { match } = active;
  const names = winners.map((seat) => (seat === match.mySeat ? "You" : active.name(seat)));
  const verb = winners.length > 1 || winners[0] === match.mySeat ? "win" : "wins";
  return (
    <>
      <p class="verdict">{winners.length === 0 ? "Nobody wins." : `${joinWords(names)} ${verb}.`}</p>
      {match.rematch && <p role="status">{describeRematch(match.rematch)}</p>}
      <div class="row">
        {isSeated(match) && !match.tournament && <Rematch match={match} />}
        <a class="button quiet" href={`#/matches/${match.id}/replay`}>
          Watch it again
        </a>
        <NextMatch match={match} />
      </div>
    </>
  );
}

/** The reveal. */
export function Solution({ active, screen }: { active: ActiveMatch; screen: GameScreen }): VNode | null {
  const { id, outcome, seedHash } = active.match;
  if (!outcome) return null;
  const { reason, scores, eliminated } = outcome;
  const download = async (): Promise<void> => saveJson(`poisonpen-${id}.json`, await api("matchExport", { id }));
  return (
    <>
      <h2>Case closed: {humanise(reason)}</h2>
      {eliminated.length > 0 && (
        <p>
          Put out by a wrong accusation, while the rest played on:{" "}
          {joinWords(eliminated.map((seat) => active.name(seat)))}.
        </p>
      )}
      {scores && <p>{scores.map((score, seat) => `${active.name(seat)}: ${pluralise(score, "point")}.`).join(" ")}</p>}
      {screen.solution()}
      {screen.hasReview && <Review active={active} />}
      <Disclosure title="Was it fair?">
        <p>
          Every roll and shuffle was fixed before play began, and nobody could change one since. Anyone can check that
          from the record, with the command <code>poisonpen verify</code>. It must give this fingerprint:{" "}
          <code>{seedHash}</code>
        </p>
        <Form submit="Download the record" quiet action={download} />
      </Disclosure>
    </>
  );
}

function describeRematch({ status, accepted, offeredBy }: RematchOffer): string {
  if (status === "ACTIVE") return "The rematch is under way.";
  return accepted ? "The rematch is waiting for the others." : `${offeredBy.name} offers a rematch.`;
}

function Rematch({ match: { id, game, rematch } }: { match: Match }): VNode {
  const ask = (): Promise<void> => api("rematch", { id }).then((next) => navigate(`/matches/${next.id}`));
  const { submit = "Rematch", confirm } = GAMES[game].rematch ?? {};
  if (!rematch) return <Form submit={submit} confirm={confirm} action={ask} />;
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
      <Form
        submit="Decline"
        quiet
        confirm="Turn the rematch down?"
        done="Declined."
        action={() => api("declineMatch", { id: rematch.id })}
      />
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
