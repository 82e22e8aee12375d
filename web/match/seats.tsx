import type { VNode } from "preact";
import { nameOf } from "../play/seat-status.tsx";
import type { Match, Seat } from "../shell/schema.ts";
import { humanise } from "../shell/words.ts";
import { When } from "../ui/layout.tsx";
import { PlayerLink } from "../ui/player-link.tsx";

export function Seats({ match, about }: { match: Match; about?(seat: number): string }): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls on a desktop, so it must be within the keyboard's reach
    <ul class="seats plain-list" aria-label="Players" tabIndex={0}>
      {match.seats.map((seat) => (
        <li key={seat.seat} class={seat.waiting ? "awaited" : undefined}>
          <strong>
            <PlayerLink
              id={seat.bot ? null : seat.player?.id}
              name={seat.player === null && seat.seat === match.mySeat ? "Your seat" : nameOf(seat)}
            />
          </strong>
          <small>{notesOn(seat, match, about?.(seat.seat))}</small>
          {seat.awayUntil && (
            <small>
              On vacation, back <When at={seat.awayUntil} />
            </small>
          )}
          {seat.waiting && (
            <small>
              {seat.outOfTime ? "Out of time" : match.status === "FORMING" ? "To answer" : "To move"}
              {seat.deadline && (
                <>
                  , due <When at={seat.deadline} />
                </>
              )}
              {seat.deadline && seat.deadline === match.roundEndsAt && ", as the round ends"}
            </small>
          )}
        </li>
      ))}
    </ul>
  );
}

function notesOn({ seat, status, author }: Seat, { mySeat }: Match, more: string | undefined): string {
  const standing = status === "JOINED" || status === "OPEN" ? more : humanise(status);
  return [seat === mySeat && "You", author && "Wrote this case", standing].filter(Boolean).join(" · ");
}
