import { type Board, type Initial, initials, type Room, startingRooms } from "../board/board.ts";
import { type Clue, motivesLeft, ofKind, weaponsLeft } from "../board/clues.ts";

/** The tracking sheet, filled in with what the cards say and no deduction. */
export interface Sheet {
  alibis: { suspect: Initial; room: Room | null; company: Initial[]; alone: boolean; conspiring: boolean | null }[];
  headCounts: { room: Room; guests: number | null }[];
  motives: { motive: number; witnesses: Initial[]; evidence: boolean; dismissed: boolean }[];
  weapons: { weapon: number; dismissed: boolean }[];
  absentSigns: string[];
  closedRoutes: Room[][];
  sightings: { room: Room; suspects: Initial[] }[];
}

export function fillSheet(board: Board, clues: readonly Clue[]): Sheet {
  const [motives, weapons] = [motivesLeft(board, clues), weaponsLeft(board, clues)];
  return {
    alibis: initials(board).map((suspect) => {
      const own = clues.filter((clue) => "suspect" in clue && clue.suspect === suspect);
      const plotting = own.find(({ kind }) => kind === "CONSPIRING" || kind === "NOT_CONSPIRING");
      return {
        suspect,
        room: ofKind(own, "WHEREABOUTS")[0]?.room ?? null,
        company: ofKind(own, "COMPANY").map(({ companion }) => companion),
        alone: ofKind(own, "ALONE").length > 0,
        conspiring: plotting ? plotting.kind === "CONSPIRING" : null,
      };
    }),
    headCounts: startingRooms(board).map((room) => ({
      room,
      guests: ofKind(clues, "HEAD_COUNT").find((clue) => clue.room === room)?.guests ?? null,
    })),
    motives: board.motives.map((motive) => {
      const about = clues.filter((clue) => "motive" in clue && clue.motive === motive.number);
      return {
        motive: motive.number,
        witnesses: ofKind(about, "TESTIMONY").map(({ witness }) => witness),
        evidence: ofKind(about, "EVIDENCE").length > 0,
        dismissed: !motives.includes(motive),
      };
    }),
    weapons: board.weapons.map((weapon) => ({ weapon: weapon.number, dismissed: !weapons.includes(weapon) })),
    absentSigns: ofKind(clues, "SIGN_ABSENT").map(({ sign }) => sign),
    closedRoutes: ofKind(clues, "ROUTE_CLOSED").map(({ route }) => route),
    sightings: ofKind(clues, "SIGHTING").map(({ room, suspects }) => ({ room, suspects })),
  };
}
