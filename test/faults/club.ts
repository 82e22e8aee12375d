import { setTimeout as pause } from "node:timers/promises";
import { expect } from "vitest";
import { APIS } from "../support/apis.ts";
import { rosterOf, signInMany } from "../tournaments/club.ts";
import { chance } from "./plan.ts";

const PATIENCE = 120_000;
const MEMBERS = 4;
const ROUNDS = 2;

/** What a rival's move, made at the same moment, may turn a good move into. */
const OVERTAKEN = ["STALE_PROMPT", "ILLEGAL_MOVE", "WRONG_STATUS"];

const TABLES = [
  { game: "berwick", seats: 2, options: { maxRounds: 1, rated: true }, steps: 20 },
  { game: "berwick", seats: 2, options: {}, steps: 5 },
  // Whatever the dice do at the others, this one leaves a player waited on who can know of it only by mail.
  { game: "berwick", seats: 2, options: {}, steps: 0 },
  { game: "walton", seats: 3, options: {}, steps: 6 },
  { game: "suspects", seats: 2, options: { pack: "practice" }, steps: 6 },
];

/**
 * The load: players who send each request until it is answered, as a good client does, and keep a `diary` of what the
 * server has acknowledged. `urls()` gives the servers to use, and `onAnswer` is told of each answer.
 */
export async function foundClub(server, urls = () => [server.url()], onAnswer = () => {}, api = "REST") {
  const members = await signInMany(server, MEMBERS);
  const diary = { members, moves: [], matches: [], tournaments: [], repeats: 0 };
  let [sent, keys] = [0, 0];

  async function insist({ token }, name, args) {
    const turn = sent++;
    for (const began = Date.now(); Date.now() - began < PATIENCE; await pause(100)) {
      const answered = await APIS[api](urls()[turn % urls().length], token, name, args).catch((error) => {
        // That is how fetch reports a connection that was refused or cut.
        if (!(error instanceof TypeError && error.cause)) throw error;
      });
      if (answered && answered.answer.status < 500 && answered.problem?.code !== "BUSY") {
        onAnswer();
        return answered;
      }
      diary.repeats++;
    }
    throw new Error(`${name} was never answered.`);
  }

  async function call(player, name, args) {
    const { data, problem } = await insist(player, name, args);
    expect(problem, name).toBeUndefined();
    return data;
  }

  const create = (player, name, args) => call(player, name, { ...args, idempotencyKey: `key-${keys++}` });

  /** Sent twice at once, and so to both servers if there are two. */
  async function move(player, { id, mySeat: seat }, text, prompt = undefined) {
    const args = { id, text, prompt, idempotencyKey: `key-${keys++}` };
    const answers = await Promise.all([insist(player, "makeMove", args), insist(player, "makeMove", args)]);
    if (answers.some(({ data }) => data)) diary.moves.push({ match: id, seat, prompt, text });
    else expect(OVERTAKEN).toContain(answers[0].problem.code);
  }

  /** At each step everyone who can move does so at the same moment. Gives the match as each then sees it. */
  async function play(id, players, steps) {
    for (let step = 0; ; step++) {
      const seen = await Promise.all(players.map((player) => call(player, "match", { id })));
      if (step === steps || seen[0].status !== "ACTIVE") return seen;
      const moves = seen.flatMap((match, index) => [
        match.prompt && move(players[index], match, match.prompt.example, match.prompt.id),
        match.game === "suspects" && move(players[index], match, `say Remark ${step}`),
      ]);
      await Promise.all(moves);
    }
  }

  async function friendly({ game, seats, options, steps }, draw) {
    const [host, ...guests] = draw.shuffle(members).slice(0, seats);
    const { id } = await create(host, "createMatch", {
      game,
      options,
      opponents: guests.map(({ email }) => ({ email })),
    });
    diary.matches.push(id);
    await Promise.all(guests.map((guest) => call(guest, "joinMatch", { id })));
    await play(id, [host, ...guests], steps);
    await call(host, "matches", { waiting: true, limit: 5 });
  }

  async function until(look, what) {
    for (const began = Date.now(); Date.now() - began < PATIENCE; await pause(250)) {
      const found = await look();
      if (found) return found;
    }
    throw new Error(`Waited in vain for ${what}.`);
  }

  async function tournamentTable({ match: id, players: ids }, draw) {
    const players = ids.map((player) => members.find((member) => member.id === player));
    await until(async () => (await insist(players[0], "match", { id })).data, `match ${id}`);
    const seen = await play(id, players, 1 + draw.below(3));
    const loser = draw.below(players.length);
    await move(players[loser], seen[loser], "resign");
  }

  async function tournament(meeting) {
    const [organiser] = members;
    const startsAt = new Date(Date.now() + 200 * 86_400_000).toISOString();
    const terms = { name: `Cup ${meeting}`, game: "berwick", format: "SWISS", rounds: ROUNDS, startsAt };
    const { id } = await create(organiser, "createTournament", terms);
    diary.tournaments.push({ id, rounds: ROUNDS });
    await call(organiser, "importRoster", { id, roster: rosterOf(members) });
    await Promise.all(members.map((member) => call(member, "joinTournament", { id })));
    await call(organiser, "startTournament", { id });

    for (let round = 1; round <= ROUNDS; round++) {
      const pairings = await until(async () => {
        const { data } = await insist(organiser, "tournamentPairings", { id, round });
        return data?.items.length > 0 && data.items.every(({ match }) => match) && data.items;
      }, `round ${round}`);
      await Promise.all(pairings.map((each) => tournamentTable(each, chance(`${meeting}/${round}/${each.table}`))));
    }
  }

  let meetings = 0;
  /** A match of each game and a whole tournament, all at once. Some matches are left in mid-play. */
  async function meet() {
    const meeting = ++meetings;
    await Promise.all([
      tournament(meeting),
      ...TABLES.map((table, index) => friendly(table, chance(`${meeting}/table ${index}`))),
    ]);
  }

  return { diary, meet };
}
