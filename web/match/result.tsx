import type { ComponentChildren, VNode } from "preact";
import type { Match, Rematch as Offer, Outcome } from "../schema.ts";
import { api, notYet } from "../shell/api.ts";
import { useLoad } from "../shell/load.ts";
import { go } from "../shell/router.ts";
import { saveFile } from "../shell/save-file.ts";
import { counted, listOf, spoken } from "../shell/words.ts";
import { Form } from "../ui/form.tsx";
import { Fold, Loaded, Sheet, Stamp } from "../ui/paper.tsx";
import { isSeated } from "./standing.tsx";
import type { Table } from "./table.ts";

interface ResultProps {
  table: Table;
  outcome: Outcome;
  /** Whether the game has a notebook, by which to review the players. */
  reviewed: boolean;
  children: ComponentChildren;
}

export function Result({ table, outcome: { winners, reason, scores }, reviewed, children }: ResultProps): VNode {
  const { match } = table;
  const { id, mySeat } = match;
  const names = winners.map((seat) => (seat === mySeat ? "You" : table.name(seat)));
  const verb = winners.length > 1 || winners[0] === mySeat ? "win" : "wins";
  return (
    <Sheet title="Case closed" aside={<Stamp tone="red">{spoken(reason)}</Stamp>}>
      <p class="verdict">{winners.length === 0 ? "Nobody wins." : `${listOf(names)} ${verb}.`}</p>
      {scores && <p>{scores.map((score, seat) => `${table.name(seat)}: ${counted(score, "point")}.`).join(" ")}</p>}
      {match.rematch && <p role="status">{newsOf(match.rematch)}</p>}
      <div class="row">
        {isSeated(match) && !match.tournament && <Rematch match={match} />}
        <a class="button quiet" href={`#/matches/${id}/replay`}>
          Replay
        </a>
      </div>
      {children}
      {reviewed && <Review table={table} />}
      <Fold title="Was it fair?">
        <p>
          Every roll and shuffle came from a seed whose hash was published before play: <code>{match.seedHash}</code>.
          Give the record to <code>poisonpen verify</code> to play it all again.
        </p>
        <Form submit="Download the record" quiet action={() => download(id)} />
      </Fold>
    </Sheet>
  );
}

function newsOf({ status, accepted, offeredBy }: Offer): string {
  if (status === "ACTIVE") return "The rematch is under way.";
  return accepted ? "The rematch is waiting for the others." : `${offeredBy.name} offers a rematch.`;
}

function Rematch({ match: { id, rematch } }: { match: Match }): VNode {
  const ask = (): Promise<void> => api("rematch", { id }).then((next) => go(`/matches/${next.id}`));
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

function Review({ table }: { table: Table }): VNode {
  const review = useLoad(() => api("matchReview", { id: table.match.id }).catch(notYet));
  return (
    <Loaded from={review}>
      {(found) =>
        found && (
          <Fold title="Who could have known" open>
            <ul>
              {found.seats.map(({ seat, certainInRound }) => (
                <li key={seat}>
                  {table.name(seat)}{" "}
                  {certainInRound === null
                    ? "never had clues enough to be certain."
                    : `could have been certain in round ${certainInRound}.`}
                </li>
              ))}
            </ul>
          </Fold>
        )
      }
    </Loaded>
  );
}

async function download(id: string): Promise<void> {
  saveFile(`poisonpen-${id}.json`, JSON.stringify(await api("matchExport", { id }), null, 2));
}
