import type { VNode } from "preact";
import type { Match, Seat } from "../shell/schema.ts";
import { joinWords, pluralise } from "../shell/words.ts";
import { Badge } from "../ui/layout.tsx";

export function nameOf({ player, status }: Seat): string {
  return player?.name ?? (status === "OPEN" ? "An open seat" : "An invited guest");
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
  const guests = others.filter(({ player }) => player === null).length - open;
  const names = others.flatMap(({ player }) => player?.name ?? []);
  if (guests > 0) names.push(pluralise(guests, "invited guest"));
  if (open > 0) names.push(pluralise(open, "open seat"));
  return others.length === 0 ? "On your own" : `With ${joinWords(names)}`;
}

export function isOpen({ status }: Match): boolean {
  return status === "FORMING" || status === "ACTIVE";
}

/** Where a match stands for its viewer, in a word or two. */
export function MatchBadge({ match }: { match: Match }): VNode {
  const { status, outcome, mySeat } = match;
  if (mySeatOf(match)?.waiting) return <Badge tone="red">{status === "FORMING" ? "Invited" : "Your move"}</Badge>;
  if (mySeat !== null && outcome?.winners.includes(mySeat)) return <Badge tone="green">Won</Badge>;
  return (
    <Badge>{{ FORMING: "Forming", ACTIVE: "Waiting", FINISHED: "Closed", CANCELLED: "Called off" }[status]}</Badge>
  );
}
