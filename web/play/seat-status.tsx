import type { VNode } from "preact";
import type { Match, Outcome, Seat } from "../shell/schema.ts";
import { joinWords, pluralise } from "../shell/words.ts";
import { Badge } from "../ui/layout.tsx";

export function nameOf({ player, invitedAs, status }: Seat): string {
  return player?.name ?? invitedAs ?? (status === "OPEN" ? "An open seat" : "An invited guest");
}

export function namer({ seats }: Match): (seat: number) => string {
  return (number) => seats.map(nameOf)[number] ?? `Seat ${number}`;
}

export function mySeatOf({ seats, mySeat }: Match): Seat | undefined {
  return seats.find(({ seat }) => seat === mySeat);
}

/** Whether the viewer took a seat, even if they have since left it. */
export function isSeated(match: Match): boolean {
  return ["JOINED", "RESIGNED", "FORFEITED"].includes(mySeatOf(match)?.status ?? "");
}

export function opponentNames({ seats, mySeat }: Match): string {
  const others = seats.filter(({ seat }) => seat !== mySeat);
  const open = others.filter(({ status }) => status === "OPEN").length;
  const names = others.flatMap(({ player, invitedAs }) => player?.name ?? invitedAs ?? []);
  const guests = others.length - names.length - open;
  if (guests > 0) names.push(pluralise(guests, "invited guest"));
  if (open > 0) names.push(pluralise(open, "open seat"));
  return others.length === 0 ? "On your own" : `With ${joinWords(names)}`;
}

export function isOpen({ status }: Match): boolean {
  return status === "FORMING" || status === "ACTIVE";
}

/** Where a match stands for its viewer, in a word or two. */
export function MatchBadge({ match }: { match: Match }): VNode {
  const { status, outcome, mySeat, claim, calledOff } = match;
  if (mySeatOf(match)?.waiting) return <Badge tone="red">{status === "FORMING" ? "Invited" : "Your move"}</Badge>;
  if (claim) return <Badge tone="red">Claimable</Badge>;
  if (outcome && mySeat !== null) {
    return (
      <Badge tone={outcome.winners.includes(mySeat) ? "green" : "plain"}>{resultFor(match, outcome, mySeat)}</Badge>
    );
  }
  if (calledOff === "EXPIRED") return <Badge>Lapsed</Badge>;
  if (calledOff === "DECLINED") return <Badge>Declined</Badge>;
  return (
    <Badge>{{ FORMING: "Forming", ACTIVE: "Waiting", FINISHED: "Closed", CANCELLED: "Called off" }[status]}</Badge>
  );
}

function resultFor({ seats }: Match, { winners, reason, scores, eliminated }: Outcome, seat: number): string {
  const status = seats[seat]?.status;
  if (reason === "ANNULLED") return "Void";
  if (winners.includes(seat)) {
    const beatNobody = scores !== null && winners.length === seats.length;
    return beatNobody && reason === "PARTLY_SOLVED"
      ? "Partly solved"
      : beatNobody && reason === "SOLVED"
        ? "Solved"
        : "Won";
  }
  if (winners.length > 0 || eliminated.includes(seat) || status === "FORFEITED") return "Lost";
  if (status === "RESIGNED") return "Resigned";
  if (reason === "SEALED") return "Handed in";
  if (reason === "ABANDONED") return "Abandoned";
  return seats.length > 1 && ["BOTH_FAILED", "OUT_OF_ROUNDS", "AWARDED"].includes(reason) ? "Drawn" : "Unsolved";
}

/** Why a match never began. */
export function whyCalledOff({ calledOff, seats, mySeat }: Match): string {
  const who = (seat: Seat): string => (seat.seat === mySeat ? "You" : nameOf(seat));
  const having = (status: Seat["status"]): Seat[] => seats.filter((seat) => seat.status === status);
  const [decliner] = having("DECLINED");
  const silent = having("INVITED");
  if (decliner) return `${who(decliner)} declined.`;
  if (calledOff === "CANCELLED" && seats[0]) return `${who(seats[0])} called it off.`;
  if (calledOff !== "EXPIRED") return "It never began.";
  if (silent.some(({ seat }) => seat === mySeat)) return "The invitation lapsed before you answered.";
  return silent.length > 0 ? `${joinWords(silent.map(who))} never answered.` : "Nobody took the open seat in time.";
}
