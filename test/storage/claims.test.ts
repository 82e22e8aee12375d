import { beforeAll, expect, it, onTestFinished } from "vitest";
import { MINUTE } from "../../functions/lib/time.ts";
import { loadMatch } from "../../functions/matches/store/repository.ts";
import { claimPromptLetter, claimPromptNotice } from "../../functions/notifications/dedupe.ts";
import { addressKey } from "../../functions/players/address.ts";
import { createWorker, dueMark } from "../../functions/storage/work-queue.ts";
import { createCourier } from "../../functions/workers/courier.ts";
import { createReferee } from "../../functions/workers/referee.ts";
import { sharedServer } from "../support/server.ts";

let now = Date.UTC(2030, 0, 7);
const server = sharedServer({}, { now: () => now });
const context = () => server.running().context;
beforeAll(() => server.running().workers.stop());

/** The entry of a move that passes the turn, as a stream would carry it. */
async function freshMove() {
  const { id, players } = await server.startMatch({ options: { firstInvestigator: 0 } });
  await players[0].play();
  await createReferee(context()).sweep();
  await createCourier(context(), async () => {}).sweep();
  await players[1].play();
  const key = { id, revision: (await loadMatch(context(), id)).revision };
  return { key, entry: await context().store.journal.get(key) };
}

function watchClaims() {
  const claims = [];
  const stop = server.intercept((_, { Key, UpdateExpression }, send) => {
    if (UpdateExpression?.includes("ADD #attempts")) claims.push(Key.id.S);
    return send();
  });
  onTestFinished(stop);
  return claims;
}

it("works on a fresh move with no claim, and mails once though two referees and a sweep do so together", async () => {
  const { key, entry } = await freshMove();
  const claims = watchClaims();
  const wake = () => createReferee(server.elsewhere()).wake([entry]);
  await Promise.all([wake(), wake(), createReferee(context()).sweep()]);
  const mails = [];
  await createCourier(context(), async (mail) => void mails.push(mail)).sweep();

  expect(claims.filter((id) => id === key.id).length).toBeLessThanOrEqual(1);
  expect(mails).toHaveLength(1);
  const { dueAt, returning, attempts } = await context().store.journal.get(key);
  expect([dueAt > now, returning, attempts]).toEqual([true, 1, undefined]);
});

it("claims a move that its stream brings late, since that copy may be out of date", async () => {
  const { key, entry } = await freshMove();
  const claims = watchClaims();
  now += MINUTE;
  await createReferee(context()).wake([entry]);
  expect(claims).toEqual([key.id]);
});

it("backs off from an unclaimed item that fails, and counts the attempt", async () => {
  const { store, log } = context();
  const item = { id: "failing", ...dueMark("failing") };
  await store.outbox.insert({ id: item.id }, item);
  const perform = () => Promise.reject(new Error("Down."));
  await createWorker({ table: store.outbox, log, now: () => now, perform, needsNoClaim: async () => true }).wake([
    item,
  ]);
  expect(await store.outbox.get({ id: item.id })).toMatchObject({ attempts: 1, dueAt: now + 10_000 });
  await store.outbox.remove({ id: item.id });
});

function letterClaims(match) {
  const to = { match, seat: 0, address: "ann@example.org" };
  const claim = async (id, prompt, revision, postedAt = now) =>
    (await claimPromptLetter(context(), { id, postedAt }, to, `${match}/0/${prompt}`, { revision })) !== undefined;
  return { to, claim };
}

it("gives a prompt's letter to one notice, again when it is retried, and to a later reminder", async () => {
  const { claim } = letterClaims("one");
  const won = await Promise.all([claim("turn", 1, 5), claim("reminder", 1, 5)]);
  expect(won.toSorted()).toEqual([false, true]);
  expect([await claim("turn", 1, 5), await claim("reminder", 1, 5)]).toEqual(won);
  expect(await claim("later", 1, 5, now + 2 * MINUTE)).toBe(true);
  expect([await claim("next", 2, 8), await claim("slow", 1, 6), await claim("rival", 2, 8)]).toEqual([
    true,
    false,
    false,
  ]);
});

it("leaves a prompt's letter to the notice that claimed it under an earlier release", async () => {
  const { to, claim } = letterClaims("two");
  const channel = addressKey(context(), to.address);
  await claimPromptNotice(context(), { id: "old", postedAt: now }, { promptKey: "two/0/1" }, channel);
  expect([await claim("new", 1, 5), await claim("old", 1, 5), await claim("new", 1, 5)]).toEqual([false, true, false]);
  expect(await claim("next", 2, 8)).toBe(true);
});
