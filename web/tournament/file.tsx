import type { VNode } from "preact";
import type { Competitor, Tournament, TournamentRound } from "../schema.ts";
import { currentSession } from "../shell/session.ts";
import { Stamp } from "../ui/paper.tsx";
import { PlayerLink } from "../ui/player-link.tsx";

/** What each part of a tournament's screen is given. */
export interface TournamentFile {
  tournament: Tournament;
  /** Changes whenever its lists may have. */
  edition: string;
  changed(): void;
}

export function isUnderWay({ status }: Tournament): boolean {
  return status === "REGISTRATION" || status === "RUNNING";
}

export function hasOpened({ status }: TournamentRound): boolean {
  return status === "OPEN" || status === "COMPLETE";
}

export function includesMe({ players }: { players: string[] }): boolean {
  return players.some((id) => id === currentSession()?.player.id);
}

export function CompetitorName({ of: { name, players, knowsCase } }: { of: Competitor }): VNode {
  return (
    <>
      <PlayerLink id={players.length === 1 ? players[0] : null} name={name} />
      {knowsCase && <small> (knew the case)</small>}
    </>
  );
}

export function TournamentStamp({ tournament }: { tournament: Tournament }): VNode {
  const { status, paused, me, invitedToOrganise } = tournament;
  if ((me?.status === "INVITED" || invitedToOrganise) && isUnderWay(tournament))
    return <Stamp tone="red">Invited</Stamp>;
  if (status === "RUNNING") return paused ? <Stamp tone="red">Paused</Stamp> : <Stamp tone="green">In play</Stamp>;
  return <Stamp>{{ REGISTRATION: "Forming", FINISHED: "Finished", CANCELLED: "Called off" }[status]}</Stamp>;
}
