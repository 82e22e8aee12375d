import { isDeepStrictEqual } from "node:util";
import { GAMES } from "../../functions/games/index.ts";
import { count, distinct, range } from "../../functions/lib/lists.ts";
import { gameEnvOf, promptId } from "../../functions/matches/model/match.ts";
import { exportMatch, movesIn } from "../../functions/matches/queries/export.ts";
import { firstDifference } from "../../functions/matches/queries/verify-export.ts";
import { matchListId, readMatchList } from "../../functions/matches/store/match-lists.ts";
import { loadMatch, matchJournal } from "../../functions/matches/store/repository.ts";
import { ratingsOf } from "../../functions/ratings/ratings.ts";
import { toArray } from "../../functions/storage/table.ts";

/**
 * Lets the workers catch up, and then holds the store against the club's diary. Gives what is wrong, each line starting
 * with its kind. `mail` is what other servers have sent.
 */
export async function audit(server, diary, mail = []) {
  // Long enough for every claim to run out and every back-off to end.
  await server.advance("PT2H");
  const { context } = server.running();
  const [journal, outbox] = [await server.dump("journal"), await server.dump("outbox")];
  const ids = distinct(journal.map(({ id }) => id.S)).filter((id) => !id.includes("/"));
  const loadedMatches = await Promise.all(ids.map((id) => read(context, id)));
  const tables = loadedMatches.filter(({ match }) => diary.members.some(({ id }) => id === match.seats[0].holder));
  const letters = [...mail, ...(await server.mail(""))];

  const findings = [
    ...differences("match", diary.matches, idsOf(tables.filter(({ match }) => !match.host))),
    ...differences("move", diary.moves.map(wordsFor), tables.flatMap(storedMoves).map(wordsFor)),
    ...tables.flatMap((table) => unannounced(table, diary.members, letters)),
    ...[...journal, ...outbox].filter(({ attempts }) => attempts).map(({ id }) => `work: ${id.S} is not done`),
  ];
  for (const table of tables) findings.push(...(await replayFaults(context, table)));
  for (const member of diary.members) findings.push(...(await memberFaults(context, member, tables)));
  for (const tournament of diary.tournaments) findings.push(...(await tournamentFaults(server, tournament, tables)));
  return findings;
}

async function read(context, id) {
  const loaded = await loadMatch(context, id);
  const records = await toArray(matchJournal(context, id).records(0, loaded.revision));
  return { ...loaded, records, replayed: replay(loaded, records) };
}

/** Plays the moves again on the rules alone, noting for each seat whose move led to its latest prompt. */
function replay(loaded, records) {
  const { match, game } = loaded;
  const env = gameEnvOf(loaded);
  let { state } = game.setup(match.options, match.seats.length, env);
  const askedBy = match.seats.map(() => records.findLast(({ deed }) => deed.kind === "join")?.deed.seat);
  const asked = (at, seat) => [game.awaits(at, seat)?.kind, game.awaits(at, seat)?.topic];

  for (const { seat: mover, move } of records.flatMap(movesIn)) {
    if (move && game.check(game.view(state, mover, env.box), move)) return { askedBy };
    const before = state;
    ({ state } = move ? game.play(state, mover, move, env) : game.leave(state, mover, env));
    for (const seat of range(askedBy.length)) {
      const hasAnswered = seat === mover && move && game.needsPrompt(move);
      if (hasAnswered || !isDeepStrictEqual(asked(before, seat), asked(state, seat))) askedBy[seat] = mover;
    }
  }
  return { askedBy, state: JSON.parse(JSON.stringify(state)) };
}

async function replayFaults(context, { match, revision, records, replayed }) {
  if (records.length !== revision + 1) return [`replay: ${match.id} has a gap`];
  if (!isDeepStrictEqual(replayed.state, match.play)) return [`replay: the moves of ${match.id} lead to another state`];
  if (match.status !== "FINISHED") return [];
  const exported = await exportMatch(context, Promise.resolve(match.seats[0].holder), match.id);
  const difference = firstDifference(JSON.parse(JSON.stringify(exported)), GAMES);
  return difference ? [`replay: ${match.id}: ${difference}`] : [];
}

function storedMoves({ match, records }) {
  return records.flatMap((record) =>
    movesIn(record).map(({ seat, text }) => {
      const prompt = record.deed.prompt ? promptId(seat, record.deed.prompt) : undefined;
      return { match: match.id, seat, prompt, text };
    }),
  );
}

function wordsFor({ match, seat, prompt, text }) {
  return `"${text}" by seat ${seat} of ${match}${prompt ? ` at ${prompt}` : ""}`;
}

/** A prompt that follows from a player's own move is in the answer to it. Any other must have come by mail. */
function unannounced({ match, replayed }, members, letters) {
  return match.seats.flatMap(({ wanted, prompts, holder }, seat) => {
    if (!wanted || replayed.askedBy[seat] === seat) return [];
    const { email } = members.find(({ id }) => id === holder);
    const isTold = letters.some(
      ({ to, text, replyTo }) =>
        to === email && replyTo?.startsWith(`${match.id}.${seat}.${prompts}.`) && /^Your choices$/m.test(text),
    );
    return isTold ? [] : [`mail: nobody was told of prompt ${promptId(seat, prompts)} of ${match.id}`];
  });
}

async function memberFaults(context, { id }, tables) {
  const own = tables.filter(({ match }) => match.seats.some(({ holder }) => holder === id));
  const waiting = own.filter(({ match }) => match.seats.some(({ holder, wanted }) => holder === id && wanted));
  const played = count(own, ({ match }) => match.house.rated && match.status === "FINISHED");
  const rated = (await ratingsOf(context, id)).reduce((sum, { matches }) => sum + matches, 0);
  const listedIds = async (onlyWaiting) =>
    (await toArray(readMatchList(context, matchListId(id), onlyWaiting))).map(({ listed }) => listed.id);
  return [
    ...differences("list", idsOf(own), await listedIds(false)),
    ...differences("list", idsOf(waiting), await listedIds(true)),
    ...(rated === played ? [] : [`rating: ${id} is rated on ${rated} matches, and has played ${played}`]),
  ];
}

/** The pairings and the standings must both be what the matches themselves come to. */
async function tournamentFaults(server, { id, rounds }, tables) {
  const read = (name, args) => server.caller().call(name, { id, ...args });
  const matches = tables.map(({ match }) => match).filter(({ host }) => host?.id === id);
  const wins = matches.flatMap(({ id, seats, outcome }) =>
    (outcome?.winners ?? []).map((seat) => ({ match: id, player: seats[seat].holder })),
  );
  const players = distinct(matches.flatMap(({ seats }) => seats.map(({ holder }) => holder)));
  const pages = await Promise.all(range(rounds).map((round) => read("tournamentPairings", { round: round + 1 })));
  const pairings = pages.flatMap(({ items }) => items);

  const expected = [
    "FINISHED",
    ...idsOf(matches.map((match) => ({ match }))),
    ...wins.map(({ match, player }) => `${player} won ${match}`),
    ...players.flatMap((player) => {
      const won = count(wins, (win) => win.player === player);
      const seatings = range(rounds).map((round) => `${player} sat in round ${round + 1}`);
      return [`${player} has ${won} points, ${won} wins and ${rounds - won} losses`, ...seatings];
    }),
  ];
  const shown = [
    (await read("tournament")).status,
    ...pairings.flatMap(({ round, match, sides }) => [
      match,
      ...sides.map(({ competitor }) => `${competitor.players[0]} sat in round ${round}`),
      ...sides.filter(({ mark }) => mark === "WON").map(({ competitor }) => `${competitor.players[0]} won ${match}`),
    ]),
    ...(await read("tournamentStandings")).items.map(
      ({ competitor, points, wins, losses }) =>
        `${competitor.players[0]} has ${points} points, ${wins} wins and ${losses} losses`,
    ),
  ];
  return differences("tournament", expected, shown);
}

function idsOf(tables) {
  return tables.map(({ match }) => match.id);
}

function differences(kind, expected, found) {
  return distinct([...expected, ...found]).flatMap((each) => {
    const [wanted, there] = [expected, found].map((list) => count(list, (other) => other === each));
    return wanted === there ? [] : [`${kind}: ${each} is there ${there} times, not ${wanted}`];
  });
}
