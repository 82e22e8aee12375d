import { expect, it, onTestFinished } from "vitest";
import { range } from "../../functions/lib/lists.ts";
import { enqueue, enqueueEvent } from "../../functions/outbox/outbox.ts";
import { dueMark } from "../../functions/storage/work-queue.ts";
import { fairQueue } from "../../infra/local/fair-queue.ts";
import { CONCURRENCY } from "../../infra/local/workers.ts";
import { endpointReceiver, OPTIONS } from "../notifications/support.ts";
import { sharedServer } from "../support/server.ts";
import { invited } from "../tournaments/club.ts";

const server = sharedServer();
const PATIENTLY = { timeout: 30_000 };

/** Holds back the claim of each job whose id matches, as a slow relay would hold the job, until `release`. */
function stall(pattern) {
  const held = [];
  let release: () => void;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  const stop = server.intercept(async (command, { Key }, send) => {
    if (command === "UpdateItem" && pattern.test(Key.id.S)) {
      held.push(Key.id.S);
      await released;
    }
    return send();
  });
  onTestFinished(() => {
    release();
    stop();
  });
  return { held, release };
}

/** The ids of the outbox's items that have been dealt with, or that are still to be. */
async function outbox(pattern, isDue) {
  const items = await server.dump("outbox");
  return items.filter(({ id, dueAt }) => pattern.test(id.S) && Boolean(dueAt) === isDue).map(({ id }) => id.S);
}

async function importGuests(count, domain) {
  const cup = await invited(server, 0);
  await cup.asOrganiser("importRoster", {
    roster: range(count)
      .map((each) => `guest${each}@${domain}`)
      .join("\n"),
  });
}

it("sends a sign-in code and a turn's letter while a roster's invitations wait", async () => {
  const [host, guest] = [await server.signIn(), await server.signIn()];
  const invitations = stall(/^NEWS\/errand/);
  await importGuests(40, "waiting.example");
  await expect.poll(() => outbox(/^NEWS\/errand/, true), PATIENTLY).toHaveLength(40);

  await server.caller().call("requestSignIn", { email: host.email });
  const { id } = await host.call("createMatch", {
    game: "berwick",
    opponents: [{ player: guest.id }],
    options: OPTIONS,
  });
  await guest.call("joinMatch", { id });
  await expect.poll(() => outbox(new RegExp(`^(SIGN_IN|${id}/0/TURN)/`), false), PATIENTLY).toHaveLength(2);
  expect(invitations.held).toHaveLength(CONCURRENCY.mail.perGroup);

  invitations.release();
  expect(await server.mail("guest39@waiting.example")).toHaveLength(1);
});

it("works through a large roster a little at a time, and follows up a move meanwhile", async () => {
  const { id, players } = await server.startMatch();
  const jobs = stall(/^errand\//);
  await importGuests(100, "large.example");
  await expect.poll(() => jobs.held.length, PATIENTLY).toBeGreaterThan(0);

  await players[0].play("resign");
  await expect.poll(() => outbox(new RegExp(`^${id}/./RESULT/`), false), PATIENTLY).toHaveLength(2);
  expect(jobs.held).toHaveLength(CONCURRENCY.referee.perGroup);

  jobs.release();
  expect(await server.mail("guest99@large.example")).toHaveLength(1);
});

it("holds up neither mail nor another webhook for a slow one", async () => {
  const [slowOwner, other] = [await server.signIn(), await server.signIn()];
  const [slow, quick] = [await endpointReceiver(slowOwner), await endpointReceiver(other)];
  const { context } = server.running();
  const event = (owner, id) => enqueueEvent(context, { id, owner: owner.id, type: "test", data: {}, bulletin: null });
  const copies = stall(new RegExp(`^copy/${slow.id}/`));
  for (const each of range(20)) await event(slowOwner, `${each}`);
  await expect.poll(() => outbox(/^copy\//, true), PATIENTLY).toHaveLength(20);

  await event(other, "quick");
  await enqueue(context, { kind: "NOTE", id: "urgent", to: other.email, subject: "Urgent", paragraphs: [] });
  await expect.poll(() => outbox(/^NOTE\/urgent/, false), PATIENTLY).toHaveLength(1);
  await expect.poll(() => quick.received, PATIENTLY).toHaveLength(1);
  expect(copies.held).toHaveLength(CONCURRENCY.endpoints.perGroup);

  copies.release();
  await server.settle();
  expect(slow.received).toHaveLength(20);
});

it("gives the backlog that a sweep finds no more room than any other cause", async () => {
  const { context } = server.running();
  const later = (id) => ({ ...dueMark(id), dueAt: context.now() + 50_000, postedAt: context.now() });
  for (const each of range(20)) {
    const id = `NOTE/backlog${each}/mail`;
    const note = { kind: "NOTE", id, to: "backlog@example.org", subject: `${each}`, paragraphs: [] };
    const notice = context.store.keys.seal({ owner: `outbox/${id}`, field: "notice" }, note);
    await context.store.outbox.put({ id }, { notice, ...later(id) });
  }
  const backlog = stall(/^NOTE\/backlog/);
  const swept = server.advance("PT1M");
  await expect.poll(() => backlog.held.length, PATIENTLY).toBeGreaterThan(0);

  await enqueue(context, { kind: "NOTE", id: "fresh", to: "fresh@example.org", subject: "Fresh", paragraphs: [] });
  await expect.poll(() => outbox(/^NOTE\/fresh/, false), PATIENTLY).toHaveLength(1);
  expect(backlog.held).toHaveLength(CONCURRENCY.mail.perGroup);

  backlog.release();
  await swept;
  expect(await server.mail("backlog@example.org")).toHaveLength(20);
});

it("lets groups take turns when every place is taken, and goes on after a job that fails", async () => {
  const queue = fairQueue({ total: 1, perGroup: 1 });
  const order = [];
  const job = (name) =>
    queue(name[0], async () => {
      order.push(name);
      if (name === "a2") throw new Error("Out of order.");
    });
  const outcomes = await Promise.allSettled(["a1", "a2", "a3", "a4", "b1", "b2", "c1"].map(job));
  expect(order).toEqual(["a1", "a2", "b1", "c1", "a3", "b2", "a4"]);
  expect(outcomes.filter(({ status }) => status === "rejected")).toHaveLength(1);
});
