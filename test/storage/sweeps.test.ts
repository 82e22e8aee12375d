import { setTimeout as pause } from "node:timers/promises";
import { beforeAll, expect, it, onTestFinished, vi } from "vitest";
import { workerHandler } from "../../functions/lambda/worker-handler.ts";
import { range, sum } from "../../functions/lib/lists.ts";
import { enqueue, enqueueDelivery, outboxWorker } from "../../functions/outbox/outbox.ts";
import { ALL_SHARDS, createWorker, dueMark, STUCK_AFTER } from "../../functions/storage/work-queue.ts";
import { sharedServer, withServer } from "../support/server.ts";

const server = sharedServer();
beforeAll(() => server.running().workers.stop());

async function workerOn(ids, perform) {
  const { store, log, now } = server.running().context;
  for (const id of ids) await store.outbox.insert({ id }, dueMark(id));
  return createWorker({ table: store.outbox, log, now, perform });
}

it("gives each invocation of a shared sweep its own shards, and no others", async () => {
  const ids = range(16).map((number) => `shared ${number}`);
  const done = [];
  const handler = workerHandler(await workerOn(ids, async ({ id }) => void done.push(id)), () => {});
  for (const shard of ALL_SHARDS) {
    await handler({ shards: [shard] }, { getRemainingTimeInMillis: () => 60_000 });
    expect(done.splice(0).sort()).toEqual(ids.filter((id) => dueMark(id).dueShard === shard).sort());
  }
});

it("finishes the work in hand before it reports that the index has failed", async () => {
  let isDone = false;
  const slow = await workerOn(["slow"], async () => {
    await pause(100);
    isDone = true;
  });
  let isFound = false;
  const stop = server.intercept(async (command, _, send) => {
    if (command === "Query" && isFound) throw new Error("Out of order.");
    const response = await send();
    isFound ||= response.output.Count > 0;
    return response;
  });
  onTestFinished(stop);
  const { dueShard } = dueMark("slow");
  await expect(slow.sweep(undefined, [dueShard, dueShard])).rejects.toThrow("Out of order.");
  expect(isDone).toBe(true);
});

it("sends the mail that is due though endpoint deliveries hang in every one of a sweep's slots", async () => {
  const { context } = server.running();
  const of = (id) => ({ kind: "NEWS", id, player: "ann", subject: "", paragraphs: [] });
  for (const n of range(24))
    await enqueueDelivery(context, { kind: "COPY", owner: "ann", endpoint: `${n}`, of: of("") });
  for (const n of range(12)) await enqueue(context, of(`${n}`));
  const [mailed, hanging] = [[], []];
  let hangs = true;
  const sweeping = outboxWorker(context, async ({ id, content }) => {
    if (content.kind !== "COPY") mailed.push(id);
    else if (hangs) await new Promise((resolve) => hanging.push(resolve));
    return undefined;
  }).sweep();
  await vi.waitUntil(() => hanging.length === 8, { timeout: 20_000 });
  const mailedMeanwhile = mailed.length;
  hangs = false;
  for (const answer of hanging) answer();
  await sweeping;
  expect(mailedMeanwhile).toBe(12);
});

it("backs off from an item that keeps failing, raises the alarm, never drops it and serves the others", () =>
  withServer({}, {}, async (ownServer) => {
    await ownServer.running().workers.stop();
    const { store, log } = ownServer.running().context;
    let now = 1_000_000;
    const done = [];
    let isFixed = false;
    const perform = async ({ id }) => {
      if (id === "poison" && !isFixed) throw new Error("A secret that the log must not hold.");
      done.push(id);
    };
    const workers = range(3).map(() => createWorker({ table: store.outbox, log, now: () => now, perform }));
    const sweep = async () => sum(await Promise.all(workers.map((each) => each.sweep())));
    for (const id of ["poison", "a", "b"]) await store.outbox.insert({ id }, dueMark(id));

    expect([await sweep(), await sweep(), done.toSorted()]).toEqual([3, 0, ["a", "b"]]);
    for (const _ of range(STUCK_AFTER)) {
      now += 3_600_000;
      expect(await sweep()).toBe(1);
    }
    expect(ownServer.logged).toContainEqual({ level: "error", event: "stuck", id: "poison", attempts: STUCK_AFTER });
    expect(JSON.stringify(ownServer.logged)).not.toContain("secret");

    isFixed = true;
    now += 3_600_000;
    expect([await sweep(), await sweep(), done.at(-1)]).toEqual([1, 0, "poison"]);
  }));
