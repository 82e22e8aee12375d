import { beforeAll, expect, it } from "vitest";
import { schema } from "../../functions/api/graphql/schema.ts";
import { chanceFrom } from "../../functions/games/core/chance.ts";
import { distinct } from "../../functions/lib/lists.ts";
import { DAY } from "../../functions/lib/time.ts";
import { applyRuling, createHostedMatch, hostedMatchId } from "../../functions/matches/setup/hosted.ts";
import { resolveTerms } from "../../functions/matches/setup/terms.ts";
import { loadMatch } from "../../functions/matches/store/repository.ts";
import { filledIn } from "../games/aids.ts";
import { DESMOND, RIGHT, WRONG, YORIKO } from "../games/berwick/support.ts";
import { everyItem, playOn, seated } from "../support/client.ts";
import { sharedServer } from "../support/server.ts";

// Plays until every kind of event has happened. Each REST answer is held to the OpenAPI document on its way here.

const server = sharedServer({}, { now: () => Date.UTC(2030, 0, 1) });
const stream = chanceFrom("typed events")("players");
const caseKey = "shared by several tables";
const matches = [];
/** What each reader of each match was told. */
const stories = [];
const promptKinds = new Set();

async function casual(game, options = {}, more = {}) {
  const match = await server.startMatch({ game, seed: "typed", options: { spectators: true, ...options }, ...more });
  matches.push(match);
  return match;
}

async function hosted(game, options = {}, { seats = 2, ...request } = {}) {
  const { context } = server.running();
  const people = [];
  while (people.length < seats) people.push(await server.signIn());
  const id = hostedMatchId(context, people[0].id);
  const terms = await resolveTerms(context, people[0].id, { game, ...request }, seats, "FORFEIT");
  const players = people.map(({ id, name }) => ({ id, name }));
  await server.seed("typed");
  await createHostedMatch(context, { id, terms, players, options, host: { id: "cup", name: "Cup" }, rated: false });
  const match = { id, players: people.map((player) => seated(player, id)) };
  matches.push(match);
  return { ...match, rule: (ruling) => applyRuling(context, id, ruling.kind, ruling).then(server.settle) };
}

/** Answers each prompt with `choose`, or else its example, until the match ends or `choose` gives false. */
async function play(players, choose) {
  for (let match = await players[0].see(); match.status === "ACTIVE"; ) {
    const player = players[match.seats.findIndex(({ waiting }) => waiting)];
    const { id, prompt, ...seen } = await player.see();
    promptKinds.add(prompt.kind);
    const text = choose(prompt, seen) ?? prompt.example;
    if (!text) return;
    const { data } = await player.attempt("makeMove", { id, prompt: prompt.id, text });
    match = data ?? (await player.play());
  }
}

function anyChoice({ choices }) {
  const safe = choices.filter(({ grave, kind }) => !grave && kind !== "ACCUSE");
  return safe.length > 0 ? filledIn(stream.pick(safe), stream) : undefined;
}

async function playBerwick() {
  const planned = async (options) => {
    const { players } = await casual("berwick", { firstInvestigator: 0, ...options });
    await play(players, (prompt, { mySeat }) => prompt.kind === "ORCHESTRATE" && [DESMOND, YORIKO][mySeat]);
    return players;
  };
  const long = await planned({ maxRounds: 25, twoCardHelp: true });
  await long[0].play("rank Study Z D");
  await long[0].play("rank all Q");
  await play(long, (prompt, { view, mySeat }) =>
    prompt.kind === "RESOLVE" && view.round === 2 && mySeat === 0 ? WRONG : anyChoice(prompt),
  );
  await play(
    await planned({ maxRounds: 1 }),
    ({ kind }, { mySeat }) => ({ INVESTIGATE: "ask nothing", FINAL_GUESS: RIGHT[mySeat] })[kind],
  );
}

async function playWalton() {
  const { players } = await casual("walton", { maxRounds: 12, level: "HARD" }, { seats: 4 });
  await players[0].play({ walton: { orders: { orders: [{ to: [1], maxValue: 2 }] } } });
  for (const text of ["adjourn", "persist"]) await players[1].play(text);
  const accuse = ({ board }) => `accuse ${board.motives[0].suspect} 1 1`;
  await play(players, (prompt, { view, mySeat }) =>
    prompt.kind === "SOLVE" && view.round === 2 && mySeat === 3 ? accuse(view) : anyChoice(prompt),
  );
  const sitting = await casual("walton", { maxRounds: 4, offers: "IN_TURN", wrongGuess: "SIT_OUT" }, { seats: 3 });
  await play(sitting.players, ({ kind }, { view }) =>
    kind === "SOLVE" && view.round === 1 ? accuse(view) : undefined,
  );

  const solo = await casual("walton", {}, { seats: 1 });
  const { killer, motive, weapon } = (await loadMatch(server.running().context, solo.id)).match.play.solution;
  await play(solo.players, ({ kind }) => (kind === "SOLVE" ? `accuse ${killer} ${motive} ${weapon}` : undefined));

  const shared = await hosted("walton", { caseKey, maxRounds: 1 });
  await playOn(shared.players);
  const { items } = await shared.players[0].call("matchEvents", { id: shared.id });
  expect(items.at(-1).data).toMatchObject({ type: "WaltonEndedEvent", solution: null });
  await shared.rule({ kind: "REVEAL" });
}

async function playSuspects() {
  const { players } = await casual("suspects", { pack: "practice", drawShares: false });
  const until = (kind) => play(players, (prompt) => (prompt.kind === kind ? false : undefined));
  await players[0].play("say Good morning");
  await players[0].play("pass");
  await play(players, ({ kind, example }, { view }) => {
    if (kind === "INVESTIGATE") return example;
    return view.stage < 3 ? example : false;
  });
  for (const text of ["connect 3 22", "connect 3 4", "answer 1 Miller", "split"]) await players[0].play(text);
  await until("REVIEW");
  await players[0].play("overrule 1 wrong");
  await until("the end");

  const [alone] = (await casual("suspects", { pack: "practice" }, { seats: 1 })).players;
  await alone.play("answer 1 Miller");
  await playOn([alone], ({ prompt }) => prompt?.kind === "REVIEW");
  await alone.play("overrule 1 wrong");

  const shared = await hosted("suspects", { caseKey }, { seats: 1, options: { pack: "practice" } });
  await shared.players[0].play("answer 1 Miller");
  await playOn(shared.players);
  await shared.rule({ kind: "REVEAL" });
  await shared.rule({ kind: "MARK", order: 1, changes: [{ mark: 1, right: false }] });
  await (await casual("suspects", {}, { seats: 1 })).players[0].play("resign");
}

async function playTable() {
  for (const end of ["declineMatch", "cancelMatch", "expire"]) {
    const [host, guest] = [await server.signIn(), await server.signIn()];
    const { id } = await host.call("createMatch", { game: "berwick", opponents: [{ player: guest.id }] });
    matches.push({ id, players: [host] });
    if (end !== "expire") await (end === "cancelMatch" ? host : guest).call(end, { id });
  }
  const ruled = await hosted("berwick");
  await ruled.rule({ kind: "PAUSE" });
  await ruled.rule({ kind: "RESUME" });
  await ruled.rule({ kind: "EXTEND", by: DAY, seat: 1 });
  await ruled.rule({ kind: "FORFEIT", seat: 0 });
  await ruled.rule({ kind: "AWARD", order: 1, outcome: { winners: [0], reason: "AWARDED" }, counts: true });
  await ruled.rule({ kind: "VOID", order: 2 });
  await (await hosted("berwick")).rule({ kind: "ABANDON" });

  const [level, slow] = [await hosted("berwick"), await hosted("berwick")];
  for (const player of [...level.players, ...slow.players]) await player.play();
  await level.rule({ kind: "EXPIRE" });
  await server.advance("PT1H");
  await slow.rule({ kind: "EXPIRE" });

  for (const onTimeout of ["CLAIM", "STAND_IN"]) await casual("berwick", {}, { clock: { perTurn: "P30D", onTimeout } });
  await server.advance("P31D");
}

beforeAll(async () => {
  for (const each of [playBerwick, playWalton, playSuspects, playTable]) await each();
  const stranger = await server.signIn();
  for (const { id, players } of matches) {
    for (const reader of [...players, stranger]) {
      const { data: match } = await reader.attempt("match", { id });
      if (match) stories.push({ reader, match, events: await everyItem(reader, "matchEvents", { id }) });
    }
  }
}, 300_000);

it("has produced every type of event and every kind of prompt that the schema describes", () => {
  const types = stories.flatMap(({ events }) => events.map(({ data }) => data.type));
  expect(distinct(types).toSorted()).toEqual(schema.getType("EventData").getTypes().map(String).toSorted());
  const described = schema.getType("PromptKind").getValues();
  expect([...promptKinds].toSorted()).toEqual(described.map(({ name }) => name).toSorted());
});

it("gives each reader the same events through GraphQL as through REST", async () => {
  for (const { reader, match, events } of stories)
    expect(await everyItem(reader.through("GraphQL", ""), "matchEvents", { id: match.id })).toEqual(events);
});

it("gives a replay's steps the events that their seat was told, through both APIs", async () => {
  const games = new Set();
  for (const { reader, match, events } of stories) {
    if (match.mySeat !== 0 || (await reader.problem("matchReplay", { id: match.id, limit: 1 }))) continue;
    const page = { id: match.id, limit: 30 };
    const { items } = await reader.call("matchReplay", page);
    expect((await reader.through("GraphQL", "").call("matchReplay", page)).items).toEqual(items);
    for (const step of items) {
      expect(step.typedEvents).toEqual(step.typedEvents.map(({ id }) => events[id - 1]));
      expect(step.events).toEqual(step.typedEvents.map(({ text }) => text));
    }
    if (items.some(({ typedEvents }) => typedEvents.length > 0)) games.add(match.game);
  }
  expect(games.size).toBe(3);
});

/** The words with seats for names, so that they can be compared between matches. */
const nameless = (text, { seats }) =>
  seats.reduce((words, { seat, player }) => words.replace(RegExp(`${player?.name}\\b`, "g"), `<${seat}>`), text);

it("says nothing in words that is not in seat and data: equal facts are always told alike", () => {
  const told = new Map();
  for (const { match, events } of stories) {
    for (const { seat, data, text } of events) {
      // Someone who plays alone is not told that they start the round.
      const key = JSON.stringify([match.mySeat, match.seats.length === 1, seat, data]);
      if (!told.has(key)) told.set(key, nameless(text, match));
      expect(nameless(text, match), key).toBe(told.get(key));
    }
  }
});

it("has every number that the words have, and every seat that they name, but no player's name or id", () => {
  for (const { match, events } of stories) {
    for (const { seat, data, text } of events) {
      const facts = JSON.stringify([seat, data, data.rerolled?.length]);
      expect(facts.match(/\d+/g) ?? [], text).toEqual(
        expect.arrayContaining(nameless(text, match).match(/\d+/g) ?? []),
      );
      for (const { player } of match.seats.filter(({ player }) => player))
        expect(facts).not.toMatch(RegExp(`${player.name}|${player.id}`));
    }
  }
});

it("names as the seat whoever a sentence begins with", () => {
  const subjects = stories.flatMap(({ match, events }) =>
    events.flatMap(({ seat, kind, text }) => {
      const subject = /^You /.test(text) ? match.mySeat : /^<(\d)> /.exec(nameless(text, match))?.[1];
      return subject === undefined || kind === "ENDED" ? [] : [{ text, seat, subject: Number(subject) }];
    }),
  );
  expect(subjects).not.toEqual([]);
  expect(subjects.filter(({ seat, subject }) => seat !== subject)).toEqual([]);
});
