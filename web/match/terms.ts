import type { Clock, Match, OnTimeout } from "../shell/schema.ts";
import { formatDuration } from "../shell/words.ts";

export const ON_TIMEOUT: Record<OnTimeout, string> = {
  CLAIM: "The others may put a late player out",
  STAND_IN: "The referee moves for a late player",
  FORFEIT: "A late player is out",
};

/** What a player agrees to by taking a seat. */
export function termsOf({
  clock,
  rated,
  spectators,
}: Pick<Match, "clock" | "rated"> & { spectators?: boolean }): string {
  const sentences = [
    ...(clock ? clockTerms(clock) : ["No time limit"]),
    rated ? "Rated" : "Unrated",
    spectators && "Anyone with the link may watch",
  ];
  return `${sentences.filter(Boolean).join(". ")}.`;
}

function clockTerms({ perTurn, bank, increment, weekendsIn, vacation, onTimeout }: Clock): (string | false | null)[] {
  return [
    perTurn && `${formatDuration(perTurn)} a turn`,
    bank && `${formatDuration(bank)} for the match`,
    increment && /[1-9]/.test(increment) && `Each turn adds ${formatDuration(increment)}`,
    weekendsIn && `Weekends in ${weekendsIn} do not count`,
    !vacation && "Vacations do not stop the clock",
    ON_TIMEOUT[onTimeout],
  ];
}
