import { Problem } from "../../lib/problem.ts";
import { isOrganiser, type Tournament } from "./tournament.ts";

export function assertOrganiser(tournament: Tournament, player: string): void {
  if (!isOrganiser(tournament, player)) throw new Problem("FORBIDDEN", "Only the tournament's organisers can do that.");
}

export function assertStatus({ status }: Tournament, ...allowed: Tournament["status"][]): void {
  if (allowed.includes(status)) return;
  const stage = {
    REGISTRATION: "has not started",
    RUNNING: "has started",
    FINISHED: "is finished",
    CANCELLED: "was called off",
  };
  throw new Problem("WRONG_STATUS", `That cannot be done now: the tournament ${stage[status]}.`);
}
