import type { Match } from "../../../client/index.ts";

/** `THIRD_FAILURE` as "third failure". */
export function humanise(code: string): string {
  return code.toLowerCase().replaceAll("_", " ");
}

export function nameAt({ seats, mySeat }: Match, seat: number): string {
  return seat === mySeat ? "you" : (seats[seat]?.player?.name ?? `${humanise(seats[seat]?.status ?? "empty")} seat`);
}

export function opponentNames(match: Match): string {
  const others = match.seats.filter(({ seat }) => seat !== match.mySeat);
  return others.map(({ seat }) => nameAt(match, seat)).join(", ") || "alone";
}

export function isInvited({ status, seats, mySeat }: Match): boolean {
  return status === "FORMING" && (mySeat === null || seats[mySeat]?.status === "INVITED");
}

export function describeStatus(match: Match): string {
  const { status, prompt, outcome, seats, mySeat } = match;
  if (status === "CANCELLED") return "Called off";
  if (isInvited(match)) return mySeat === null ? "Open to join" : "You are invited";
  if (outcome) {
    const winners = outcome.winners.map((seat) => nameAt(match, seat)).join(", ");
    const eliminated = outcome.eliminated.map((seat) => nameAt(match, seat)).join(", ");
    const score = mySeat === null ? undefined : outcome.scores?.[mySeat];
    return `Over (${humanise(outcome.reason)})${winners && `, won by ${winners}`}${eliminated && `. Eliminated: ${eliminated}`}${score === undefined ? "" : `. Your score: ${score}`}`;
  }
  if (prompt) {
    const deadline = seats.find(({ seat }) => seat === mySeat)?.deadline;
    return deadline ? `Your move, by ${new Date(deadline).toLocaleString()}` : "Your move";
  }
  const awaited = seats.filter(({ waiting, status }) => waiting || status === "OPEN");
  return `Waiting for ${awaited.map(({ seat }) => nameAt(match, seat)).join(", ") || "the referee"}`;
}

/** The first word in lower case, and the rest as typed. */
export function splitCommand(line: string): [string, string] {
  const [word = ""] = line.split(/\s/, 1);
  return [word.toLowerCase(), line.slice(word.length).trim()];
}
