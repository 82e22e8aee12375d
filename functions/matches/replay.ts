import { type Parts, type Seat, type Viewer, witnesses } from "../games/game.ts";
import { range, sure } from "../games/lists.ts";
import type { Office } from "../office.ts";
import { checkPaging, type Page, type Paging } from "../page.ts";
import type { Caller } from "../players/tokens.ts";
import { Problem } from "../problem.ts";
import { timestamp } from "../time.ts";
import { narrator } from "./events.ts";
import { movesIn, openRecord } from "./export.ts";
import { type Act, isOfGame, kitOf, type Sitting } from "./match.ts";
import { type Visit, visit } from "./sittings.ts";

/** One moment of a finished match, from one seat's side. Step 0 is the opening. */
export interface ReplayStep {
  id: string;
  at: string;
  move: { seat: Seat; text: string } | null;
  events: string[];
  view: Parts["view"];
}

export interface Review {
  seats: { seat: Seat; certainInRound: number | null }[];
}

export async function replayMatch(
  office: Office,
  caller: Caller,
  id: string,
  { seat, ...paging }: Paging & { seat?: Seat },
): Promise<Page<ReplayStep>> {
  const visited = await visit(office, caller, id);
  const { match, game, box } = visited;
  checkPaging(paging, /^\d{1,9}$/);
  const viewer: Viewer = seat ?? visited.viewer;
  if (viewer !== null && !match.seats[viewer]) {
    throw new Problem("INVALID_INPUT", `seat must be from 0 to ${match.seats.length - 1}, not ${viewer}.`);
  }

  const first = paging.after === undefined ? 0 : Number(paging.after) + 1;
  const tell = narrator(visited, viewer);
  const items: ReplayStep[] = [];
  for (const { number, act, state } of moments(visited, await openRecord(office, visited))) {
    if (number < first) continue;
    if (items.length === paging.limit) return { items, next: `${number - 1}` };
    const [made] = movesIn(act);
    items.push({
      id: `${number}`,
      at: timestamp(act.at),
      move: made ? { seat: made.seat, text: made.text } : null,
      events: act.events.filter((event) => witnesses(event, viewer)).map(tell),
      view: game.view(state, viewer, box),
    });
  }
  return { items, next: null };
}

/** In which round each player could first have been certain of the solution. */
export async function reviewMatch(office: Office, caller: Caller, id: string): Promise<Review> {
  const visited = await visit(office, caller, id);
  const { title, notebook } = visited.game;
  if (!notebook) throw new Problem("INVALID_INPUT", `${title} has no notebook, and so no review.`);
  return reviewOf(office, visited);
}

export async function reviewOf(office: Office, visited: Omit<Visit, "player">): Promise<Review> {
  const { match, game, box } = visited;
  // The end shows everyone the solution, which is no deduction.
  const states = [...moments(visited, await openRecord(office, visited))]
    .map(({ state }) => state)
    .filter((state) => !game.outcome(state));

  function certainInRound(seat: Seat): number | null {
    const viewAt = (step: number): Parts["view"] => game.view(states[step], seat, box);
    // Knowledge only grows, so the first certain step can be found by halving.
    let [low, high] = [0, states.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (game.notebook?.(viewAt(middle))?.solutions === 1) high = middle;
      else low = middle + 1;
    }
    const isDeduced = low < states.length && !game.isShownSolution?.(viewAt(low));
    return isDeduced ? sure(game.notebook?.(viewAt(low))).round : null;
  }
  return { seats: range(match.seats.length).map((seat) => ({ seat, certainInRound: certainInRound(seat) })) };
}

/** Old entries keep no state, so each is played again. */
function* moments(sitting: Sitting, acts: Act[]): Generator<{ number: number; act: Act; state: unknown }> {
  const { match, game } = sitting;
  const kit = kitOf(sitting);
  let { state } = game.setup(match.options, match.seats.length, kit);
  let number = 0;
  yield { number, act: acts.findLast(({ deed }) => deed.kind === "join") ?? sure(acts[0]), state };
  for (const act of acts) {
    for (const { seat, move } of movesIn(act)) {
      ({ state } = move ? game.play(state, seat, move, kit) : game.leave(state, seat, kit));
      yield { number: ++number, act, state };
    }
  }
  const unveiling = acts.slice(1).find(({ deed, events }) => deed.kind === "referee" && events.some(isOfGame));
  if (unveiling) yield { number: number + 1, act: unveiling, state: match.play };
}
