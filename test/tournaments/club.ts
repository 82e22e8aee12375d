import { expect } from "vitest";
import { DAY } from "../../functions/lib/time.ts";
import { everyItem, seated } from "../support/client.ts";

export async function inDays(server, days) {
  return new Date(Date.parse((await server.advance("PT0S")).now) + days * DAY).toISOString();
}

export async function signInMany(server, count, more = {}) {
  const players = [];
  while (players.length < count) players.push(await server.signIn(more));
  return players;
}

export const rosterOf = (players) => ["Name,Email", ...players.map(({ name, email }) => `${name},${email}`)].join("\n");

/** A tournament that starts in a day, with `size` players invited in order of seed. */
export async function invited(server, size, { api = "REST", ...request } = {}) {
  const game = request.game ?? "berwick";
  const organiser = await server.signIn({ api, game });
  const players = await signInMany(server, size, { api, game });
  const startsAt = await inDays(server, 1);
  const created = await organiser.call("createTournament", {
    name: "The Cup",
    game,
    format: "SWISS",
    startsAt,
    ...request,
  });
  const { id } = created;
  if (size > 0) await organiser.call("importRoster", { id, roster: rosterOf(players) });

  async function list(name, args = {}, reader = server.caller(undefined, api)) {
    await server.settle();
    return everyItem(reader, name, { id, ...args });
  }

  const event = {
    id,
    created,
    organiser,
    players,
    list,
    asOrganiser: (name, args = {}) => organiser.call(name, { id, ...args }),
    refusal: (name, args = {}, caller = organiser) => caller.problem(name, { id, ...args }),
    async see(viewer = organiser) {
      await server.settle();
      return viewer.call("tournament", { id });
    },
    pairings: (round = undefined) => list("tournamentPairings", { round }),
    standings: () => list("tournamentStandings"),
    statuses: async () => (await list("tournamentEntrants", {}, organiser)).map(({ status }) => status),
    log: async () => (await list("tournamentLog", {}, organiser)).toReversed(),
    seatsAt: ({ players: ids, match }) =>
      ids.map((player) =>
        seated(
          players.find((each) => each.id === player),
          match,
        ),
      ),
    open: async () => (await event.pairings()).filter(({ match, sides }) => match && sides[0].mark === null),

    /** All but the best seed resign. */
    async concede(pairing) {
      const seats = event
        .seatsAt(pairing)
        .sort((a, b) => players.findIndex(({ id }) => id === a.id) - players.findIndex(({ id }) => id === b.id));
      for (const seat of seats.slice(1)) await seat.call("makeMove", { id: pairing.match, text: "resign" });
    },

    async playOut(play = event.concede) {
      for (let open = await event.open(); open.length > 0; open = await event.open()) await Promise.all(open.map(play));
      expect(server.logged.filter(({ level }) => level === "error")).toEqual([]);
    },
  };
  return event;
}

export async function entered(server, size, request = {}) {
  const event = await invited(server, size, request);
  for (const player of event.players) await player.call("joinTournament", { id: event.id });
  return event;
}

export async function started(server, size, request = {}) {
  const event = await entered(server, size, request);
  await event.asOrganiser("startTournament");
  await server.settle();
  return event;
}

export const marksOf = ({ sides }) => sides.map(({ mark }) => mark);
