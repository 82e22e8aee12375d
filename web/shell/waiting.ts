// Which matches wait on the player, for the tab's title and "next match". The list is read as a visit begins, on return
// to the tab and every few minutes. A move costs no read, since its own response says whether that match still waits.

import { useEffect } from "preact/hooks";
import type { Cursors } from "../../client/match-news.ts";
import { api, everyItem, onMatchReceived, type Pager } from "./api.ts";
import { readStored, useStored, writeStored } from "./local-storage.ts";
import type { Game, Match, MatchVisit } from "./schema.ts";
import { currentSession, playerKey } from "./session.ts";
import { socket } from "./socket.ts";

export interface WaitingMatch {
  id: string;
  game: Game;
  deadline: string | null;
  createdAt: string;
}

const MINUTE_MS = 60_000;
/** How far the server's list may trail a change. */
const LAG_MS = 2000;
/** A list this new is not read again on a reload or a change of tabs. */
const FRESH_MS = 20_000;
const IDLE_MS = 5000;
const POLL_MS = { least: 5 * MINUTE_MS, most: 30 * MINUTE_MS };

/** Stored, so that a move in one tab corrects the others, and any number of tabs share one read. */
const listKey = (): string => playerKey("waiting");
const readAtKey = (): string => playerKey("waiting-read-at");

/** The matches that came in a response just now. */
const recent = new Map<string, { match: Match; at: number }>();

onMatchReceived((match) => {
  for (const [id, { at }] of recent) if (at < Date.now() - MINUTE_MS) recent.delete(id);
  recent.set(match.id, { match, at: Date.now() });
  note(match);
});

function note(match: Match): void {
  const stored = readStored<WaitingMatch[]>(listKey()) ?? [];
  store([...stored.filter(({ id }) => id !== match.id), ...[match].filter(waitsOnMe).map(entryOf)]);
}

/** Keeps the list live, for a player who stays on with nothing to do. One who leaves at once costs no subscription. */
export function useLiveWaitingMatches(): void {
  useEffect(() => {
    let unsubscribe: (() => void) | undefined;
    const query =
      "subscription { myMatchChanged(catchUp: true) { id game createdAt mySeat seats { seat waiting deadline } } }";
    const message = (data: unknown): void => void (data && note((data as { myMatchChanged: Match }).myMatchChanged));
    const timer = setTimeout(() => {
      unsubscribe = socket.subscribe({ payload: { query }, message, sent() {}, lost() {} });
    }, IDLE_MS);
    return () => {
      clearTimeout(timer);
      unsubscribe?.();
    };
  }, []);
}

/** The most urgent first. */
export function useWaitingMatches(): WaitingMatch[] {
  return useStored<WaitingMatch[]>(listKey(), [])[0];
}

function waitsOnMe({ seats, mySeat }: Match): boolean {
  return seats.some(({ seat, waiting }) => seat === mySeat && waiting);
}

/** The most urgent first. */
export function readWaitingMatches(): Promise<Match[]> {
  return takeList(everyItem(pageOfWaiting));
}

/** Opening a match brings the list with it. */
export function visitMatch(id: string, cursors?: Cursors): Promise<MatchVisit> {
  const visit = api("matchVisit", { id, ...cursors });
  const listed = visit.then(async ({ waiting: { items, next } }) => [
    ...items,
    ...(next ? await everyItem(pageOfWaiting, next) : []),
  ]);
  // The match's own screen reports a failure.
  takeList(listed).catch(() => {});
  return visit;
}

const pageOfWaiting: Pager<Match> = (after) => api("matches", { waiting: true, summary: true, limit: 100, after });

async function takeList(reading: Promise<Match[]>): Promise<Match[]> {
  const [key, startedAt] = [listKey(), Date.now()];
  writeStored(readAtKey(), startedAt);
  const listed = await reading;
  const newer = receivedSince(startedAt);
  const waiting = [...newer.filter(waitsOnMe), ...listed.filter(({ id }) => !newer.some((each) => each.id === id))];
  if (key === listKey()) store(waiting.map(entryOf));
  return waiting.toSorted((one, other) => byUrgency(entryOf(one), entryOf(other)));
}

/** The matches of which a list that was asked for at that time may have an older copy. */
export function receivedSince(askedAt: number): Match[] {
  return [...recent.values()].filter(({ at }) => at > askedAt - LAG_MS).map(({ match }) => match);
}

/** Polls less often the longer the tab goes unvisited, so that a forgotten one costs little. */
export function useWaitingMatchesRefresh(player: string | undefined): void {
  useEffect(() => {
    if (!player) return undefined;
    let visitedAt = Date.now();

    function refresh(maxAge: number): void {
      const age = Date.now() - (readStored<number>(readAtKey()) ?? 0);
      // After a failure the last count stands until the next read.
      if (currentSession() && Math.abs(age) >= maxAge) readWaitingMatches().catch(() => {});
    }

    function onReturn(): void {
      visitedAt = Date.now();
      if (!document.hidden) refresh(FRESH_MS);
    }

    const onOnline = (): void => refresh(0);
    const interval = (): number => Math.min(Math.max((Date.now() - visitedAt) / 12, POLL_MS.least), POLL_MS.most);
    const timer = setInterval(() => refresh(interval()), MINUTE_MS);
    refresh(FRESH_MS);
    document.addEventListener("visibilitychange", onReturn);
    addEventListener("online", onOnline);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", onReturn);
      removeEventListener("online", onOnline);
    };
  }, [player]);
}

function store(waiting: WaitingMatch[]): void {
  if (currentSession()) writeStored(listKey(), waiting.toSorted(byUrgency));
}

function entryOf({ id, game, createdAt, seats, mySeat }: Match): WaitingMatch {
  return { id, game, createdAt, deadline: seats.find(({ seat }) => seat === mySeat)?.deadline ?? null };
}

function byUrgency(one: WaitingMatch, other: WaitingMatch): number {
  const due = ({ deadline }: WaitingMatch): number => Date.parse(deadline ?? "9999");
  return due(one) - due(other) || Date.parse(one.createdAt) - Date.parse(other.createdAt);
}
