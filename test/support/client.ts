import { expect } from "vitest";
import { APIS, http, rest } from "./apis.ts";

/** Talks to a sandbox over HTTP, in whichever process it runs. */
export function clientOf(url, shortCut = undefined) {
  let signedUp = 0;
  const client = {
    url,
    rest: (method, path, options) => rest(url(), method, path, options),
    mail: async (to) => (await http(`${url()}/dev/mail?${new URLSearchParams({ to })}`)).body.items,
    advance: async (advance) => (await http(`${url()}/dev/clock`, { method: "POST", body: { advance } })).body,
    seed: (seed) => http(`${url()}/dev/seed`, { method: "POST", body: { seed } }),
    /** Delivers a raw mail, and gives its outcome. */
    inbound: async (body) => (await (await fetch(`${url()}/dev/inbound`, { method: "POST", body })).json()).fate,
    newAddress: () => `player${++signedUp}@example.org`,

    /** Someone with this token, or with none. */
    caller(token, api = "REST", game = undefined) {
      const attempt = (name, args) => APIS[api](url(), token, name, args, game);
      return {
        token,
        attempt,
        through: (other, only = game) => client.caller(token, other, only),
        problem: async (name, args) => (await attempt(name, args)).problem,
        async call(name, args) {
          const { data, problem } = await attempt(name, args);
          expect(problem).toBeUndefined();
          return data;
        },
      };
    },

    async requestCode(email) {
      await client.caller().call("requestSignIn", { email });
      return (await client.mail(email)).findLast(({ subject }) => subject.includes("sign-in")).subject.slice(0, 8);
    },

    async signIn({ email = undefined, name = undefined, api = "REST", game = undefined } = {}) {
      const byMail = email !== undefined || name !== undefined || !shortCut;
      email ??= client.newAddress();
      name ??= `Player ${signedUp}`;
      const { token, player } = byMail
        ? await client
            .caller(undefined, api)
            .call("createSession", { email, name, code: await client.requestCode(email) })
        : await shortCut(email, name);
      const letters = async () => (await client.mail(email)).filter(({ subject }) => !subject.includes("sign-in"));
      return { ...client.caller(token, api, game), ...player, email, letters };
    },

    /** New players at a match that has begun. Each can `see` it, and `play` in answer to their open prompt. */
    async startMatch({
      game = "berwick",
      seats = 2,
      options = undefined,
      api = "REST",
      seed = undefined,
      ...more
    } = {}) {
      const players = [];
      while (players.length < seats) players.push(await client.signIn({ api, game }));
      if (seed) await client.seed(seed);
      const opponents = players.slice(1).map(({ email }) => ({ email }));
      const given = typeof options === "function" ? await options(players[0]) : options;
      const { id } = await players[0].call("createMatch", { game, opponents, options: given, ...more });
      // Reading the mail waits for the invitations to go out, which they would not once accepted.
      await client.mail(players[0].email);
      for (const player of players.slice(1)) await player.call("joinMatch", { id });
      return { id, players: players.map((player) => seated(player, id)) };
    },
  };
  return client;
}

export function seated(player, id) {
  const see = () => player.call("match", { id });
  return {
    ...player,
    see,
    async play(move = undefined) {
      const { prompt } = await see();
      const given = typeof move === "object" ? { move } : { text: move ?? prompt.example };
      return player.call("makeMove", { id, prompt: prompt?.id, ...given });
    },
  };
}

/** Plays examples until `done(match)` or the end, and gives the match as the last mover saw it. */
export async function playOn(players, done = (_match) => false) {
  let match = await players[0].see();
  while (match.status === "ACTIVE" && !done(match)) {
    const { prompt, id, mySeat } = match;
    if (prompt) match = await players[mySeat].call("makeMove", { id, prompt: prompt.id, text: prompt.example });
    else match = await players[match.seats.findIndex(({ waiting }) => waiting)].see();
  }
  return match;
}

/** What a list holds, from its first page to its last. */
export async function everyItem(reader, name, args = {}) {
  const items = [];
  for (let after: string | null | undefined; after !== null; ) {
    const page = await reader.call(name, { ...args, after });
    items.push(...page.items);
    after = page.next;
  }
  return items;
}
