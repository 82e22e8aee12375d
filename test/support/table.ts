import { chanceFrom } from "../../functions/games/core/chance.ts";
import { typedEvent } from "../../functions/games/core/event-data.ts";
import { isVisibleTo, voiceFor } from "../../functions/games/core/game.ts";
import { isRefusal } from "../../functions/games/core/refusal.ts";
import { range } from "../../functions/lib/lists.ts";

const opened = new Map();

export function boxOf(game, text = game.box.standard) {
  if (!opened.has(text)) opened.set(text, game.box.open(text));
  return opened.get(text);
}

/** A match played straight on the rules, with no server around it. Moves are text, typed, or `resign`. */
export function sitDown(game, { seats = game.seats.min, options = {}, seed = "table", box = undefined } = {}) {
  const env = { box: boxOf(game, box), chance: chanceFrom(seed) };
  const configured = game.configure(options, seats);
  if (isRefusal(configured)) throw new Error(configured.detail);

  let state = null;
  const told = [];
  const moves = [];

  function take(step) {
    // Storage keeps the state as JSON, so the rules must lose nothing that way.
    state = JSON.parse(JSON.stringify(step.state));
    told.push(...step.events);
  }

  function judge(seat, given) {
    const view = table.view(seat);
    const move = typeof given === "string" ? game.parseMove(given, view) : given;
    return isRefusal(move) ? move : (game.check(view, move) ?? move);
  }

  const voice = (viewer) => voiceFor(viewer, (seat) => `Seat ${seat}`);

  const table = {
    box: env.box,
    /** Every move made, as `[seat, canonical text]`. */
    moves,
    state: () => state,
    view: (viewer) => game.view(state, viewer, env.box),
    outcome: () => game.outcome(state),
    waiting: () => range(seats).filter((seat) => game.awaits(state, seat)),
    events: (viewer) => told.filter((each) => isVisibleTo(each, viewer)).map(({ event }) => event),
    brief: (viewer) => game.brief(table.view(viewer), voice(viewer)),

    story(viewer) {
      const view = table.view(viewer);
      return table.events(viewer).map((event) => game.narrate(event, view, voice(viewer)));
    },

    /** Each event's `kind`, `seat` and `data`, as the API gives them. */
    typedEvents(viewer) {
      const view = table.view(viewer);
      return table.events(viewer).map((event) => typedEvent(game.name, event.kind, game.facts(event, view)));
    },

    prompt(seat) {
      const wanted = game.awaits(state, seat);
      return wanted && { ...wanted, ...game.prompt(table.view(seat)) };
    },

    /** What the rules would say to this move, without making it. */
    refusal(seat, given) {
      const verdict = judge(seat, given);
      return isRefusal(verdict) ? verdict : undefined;
    },

    play(seat, given) {
      if (given === "resign") {
        moves.push([seat, given]);
        return take(game.leave(state, seat, env));
      }
      const move = judge(seat, given);
      if (isRefusal(move)) throw new Error(`Seat ${seat} cannot play ${JSON.stringify(given)}: ${move.detail}`);
      moves.push([seat, game.formatMove(move)]);
      take(game.play(state, seat, move, env));
    },

    /** Plays each prompt's example until `done` holds or the match is over. */
    playExamples(done = () => false) {
      while (!done() && !table.outcome()) {
        const [seat] = table.waiting();
        if (seat === undefined) throw new Error("The match is not over, and waits for nobody.");
        table.play(seat, table.prompt(seat).example);
      }
    },
  };

  take(game.setup(configured, seats, env));
  return table;
}

/** The same game, but `setup` draws other numbers for one purpose, so its events can differ as well as its state. */
export function redrawn(game, purpose) {
  const redraw = (chance) => (asked) => chance(asked === purpose ? `${asked}/again` : asked);
  return {
    ...game,
    setup: (options, seats, env) => game.setup(options, seats, { ...env, chance: redraw(env.chance) }),
  };
}

/** The same game, with its opening state rewritten: loaded dice, a stacked deck. Its opening events stay the same. */
export function rigged(game, rig) {
  return {
    ...game,
    setup(options, seats, env) {
      const step = game.setup(options, seats, env);
      return { ...step, state: rig(step.state, env.box) };
    },
  };
}
