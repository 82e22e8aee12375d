import { describe, expect, it, onTestFinished } from "vitest";
import { operationFields } from "../../functions/api/graphql/schema.ts";
import { LIMITS } from "../../functions/lib/limits.ts";
import { range } from "../../functions/lib/lists.ts";
import { http } from "../support/apis.ts";
import { playOn } from "../support/client.ts";
import { everyField } from "../support/every-field.ts";
import { sharedServer } from "../support/server.ts";
import { openSocket } from "../support/sockets.ts";
import { inDays } from "../tournaments/club.ts";

const server = sharedServer();
const WHOLE = everyField(operationFields.match.type, "berwick");

/** Gives a function for what the subscription has had since it was last called, once the server is idle. */
async function listen({ token }, field) {
  const socket = await openSocket(server.url(), token);
  onTestFinished(socket.close);
  await server.settle();
  socket.send({ type: "subscribe", id: "1", payload: { query: `subscription { ${field} }` } });
  let early = await socket.data();
  const heard = async () => {
    await server.settle();
    const all = [...early, ...(await socket.data())];
    early = [];
    return all;
  };
  return Object.assign(heard, { socket });
}

describe("matchChanged", () => {
  it("sends each viewer their own copy after a move, and nothing before", async () => {
    const { id, players } = await server.startMatch({ api: "GraphQL", options: { spectators: true } });
    const viewers = [...players, await server.signIn({ api: "GraphQL" })];
    const heard = await Promise.all(viewers.map((viewer) => listen(viewer, `matchChanged(id: "${id}") ${WHOLE}`)));
    for (const each of heard) expect(await each()).toEqual([]);

    await players[0].play();
    for (const [index, viewer] of viewers.entries())
      expect(await heard[index]()).toEqual([await viewer.call("match", { id })]);
  });

  it("sends a rival nothing for a private act, even when their copy has changed unannounced", async () => {
    const { id, players } = await server.startMatch({ game: "walton", seats: 3, options: { spectators: true } });
    const [actor, rival] = players;
    const own = await listen(actor, `matchChanged(id: "${id}") { id }`);
    const others = [
      await listen(rival, `matchChanged(id: "${id}") { id }`),
      await listen(rival, "myMatchChanged { id }"),
      await listen(await server.signIn(), `matchChanged(id: "${id}") { id }`),
    ];
    // The remark changes the rival's version, and the block keeps that from being sent.
    await rival.call("blockPlayer", { id: actor.id });
    await actor.call("say", { id, text: "Psst" });
    expect(await own()).toHaveLength(1);

    await actor.call("makeMove", { id, text: "orders hold 3" });
    expect(await own()).toHaveLength(1);
    await actor.call("saveNotes", { id, text: "Secret" });
    await actor.call("annotateMatch", { id, pencil: [{ subject: "cook", mark: "SUSPECTED" }], eventsRead: 1 });
    for (const heard of [own, ...others]) expect(await heard()).toEqual([]);
  });

  it("tells of talk, a vacation and a rematch, which are no events of the game", async () => {
    const { id, players } = await server.startMatch({ options: { spectators: true } });
    const field = `matchChanged(id: "${id}") { seats { awayUntil } rematch { accepted } }`;
    const [heard, watched] = [await listen(players[1], field), await listen(await server.signIn(), field)];
    await players[0].call("say", { id, text: "Good luck" });
    expect([(await heard()).length, (await watched()).length]).toEqual([1, 0]);

    await players[0].call("startVacation", { length: "P2D" });
    expect((await heard()).at(-1).seats[0].awayUntil).not.toBeNull();
    await players[0].play("resign");
    expect(await heard()).toMatchObject([{ rematch: null }]);
    await players[0].call("rematch", { id });
    expect(await heard()).toMatchObject([{ rematch: { accepted: false } }]);
  });

  it("catches up only when asked, and stops at complete", async () => {
    const { id, players } = await server.startMatch();
    const heard = await listen(players[1], `matchChanged(id: "${id}", catchUp: true) { status }`);
    expect(await heard()).toEqual([{ status: "ACTIVE" }]);
    heard.socket.send({ type: "complete", id: "1" });
    await heard();
    await players[0].play();
    expect(await heard()).toEqual([]);
  });

  it("refuses a stranger, and ends for an onlooker when the last seat is taken", async () => {
    const [host, guest, onlooker] = await Promise.all(range(3).map(() => server.signIn()));
    const { id } = await host.call("createMatch", { game: "berwick", opponents: [{ open: true }] });
    const field = `matchChanged(id: "${id}") { mySeat }`;
    const [joined, { socket }] = [await listen(guest, field), await listen(onlooker, field)];
    await guest.call("joinMatch", { id });
    expect(await joined()).toEqual([{ mySeat: 1 }]);

    const notFound = [{ type: "error", payload: [{ extensions: { code: "NOT_FOUND" } }] }];
    expect(await socket.take()).toMatchObject(notFound);
    expect(await socket.subscribe(`subscription { ${field} }`)).toMatchObject(notFound);
  });
});

describe("myMatchChanged", () => {
  it("tells of an invitation and of every match, on each device", async () => {
    const [host, guest] = [await server.signIn(), await server.signIn()];
    const devices = [
      await listen(guest, "myMatchChanged { id status }"),
      await listen(guest, "myMatchChanged { id status }"),
    ];
    const invite = () => host.call("createMatch", { game: "berwick", opponents: [{ email: guest.email }] });
    const [one, other] = [await invite(), await invite()];
    for (const heard of devices) expect((await heard()).map(({ id }) => id).sort()).toEqual([one.id, other.id].sort());
    await guest.call("joinMatch", { id: one.id });
    for (const heard of devices) expect(await heard()).toEqual([{ id: one.id, status: "ACTIVE" }]);

    await guest.call("blockPlayer", { id: host.id });
    await invite();
    await host.call("cancelMatch", { id: other.id });
    for (const heard of devices) expect(await heard()).toEqual([]);
  });

  it("tells of an invitation that comes with a new address, or that a block had hidden", async () => {
    const [host, guest, email] = [await server.signIn(), await server.signIn(), server.newAddress()];
    const { id } = await host.call("createMatch", { game: "berwick", opponents: [{ email }] });
    const heard = await listen(guest, "myMatchChanged { id }");
    await guest.call("changeAddress", { email });
    const { text } = (await server.mail(email)).at(-1);
    await guest.call("confirmAddress", { code: /its code\s+is\s+(\S+)/.exec(text)[1] });
    expect(await heard()).toEqual([{ id }]);

    await guest.call("blockPlayer", { id: host.id });
    const otherDevice = await listen(guest, "myMatchChanged(catchUp: true) { id }");
    expect(await otherDevice()).toEqual([]);
    await guest.call("unblockPlayer", { id: host.id });
    expect(await otherDevice()).toEqual([{ id }]);
  });

  it("catches up with the matches that wait on the caller", async () => {
    const { id, players } = await server.startMatch();
    const match = await playOn(players, ({ seats }) => seats.filter(({ waiting }) => waiting).length === 1);
    for (const { seat, waiting } of match.seats) {
      const heard = await listen(players[seat], "myMatchChanged(catchUp: true) { id }");
      expect(await heard()).toEqual(waiting ? [{ id }] : []);
    }
  });
});

describe("matchUpdated", () => {
  const UPDATE = "{ version events { items { id } } talk { items { text } } notebook { __typename } }";

  it("sends each event and remark once, from the cursors on", async () => {
    const { id, players } = await server.startMatch();
    await players[0].call("say", { id, text: "Read already" });
    const heard = await listen(players[1], `matchUpdated(id: "${id}", afterEvent: "1", afterRemark: "1") ${UPDATE}`);
    await players[0].call("say", { id, text: "New" });
    let moves = 0;
    await playOn(players, () => moves++ > 12);

    const updates = await heard();
    const { version, events, notebook } = await players[1].call("matchUpdate", { id, afterEvent: "1" });
    expect(updates.flatMap((each) => each.events.items)).toEqual(events.items.map((event) => ({ id: event.id })));
    expect(updates.flatMap((each) => each.talk.items)).toEqual([{ text: "New" }]);
    expect(updates.at(-1).version).toBe(version);
    expect(new Set(updates.map((each) => each.version)).size).toBe(updates.length);

    expect(notebook).not.toBeNull();
    const again = await players[1].call("matchUpdate", { id, afterEvent: events.items.at(-1).id, afterRemark: "2" });
    expect(again).toMatchObject({ version, events: { items: [] }, talk: { items: [] }, notebook: null });
  });

  it("catches up over more than a page, past the remarks of a blocked player", async () => {
    const { id, players } = await server.startMatch();
    for (const _ of range(LIMITS.pageSize + 1)) await players[0].call("say", { id, text: "Spam" });
    await players[1].call("say", { id, text: "Enough" });
    await players[1].call("blockPlayer", { id: players[0].id });
    const heard = await listen(players[1], `matchUpdated(id: "${id}") ${UPDATE}`);
    expect((await heard()).map(({ talk }) => talk.items)).toEqual([[], [{ text: "Enough" }]]);
  });

  it("sends shorter pages where a full one would be too large", async () => {
    const { id, players } = await server.startMatch();
    const texts = range(45).map((index) => `${index}`.padEnd(LIMITS.talkCharacters, "漢"));
    for (const text of texts) await players[0].call("say", { id, text });
    const updates = await (await listen(players[1], `matchUpdated(id: "${id}") ${UPDATE}`))();
    expect(updates.flatMap(({ talk }) => talk.items.map(({ text }) => text))).toEqual(texts);
    expect(updates[0].events.items[0]).toEqual({ id: "1" });
  });

  it("names a cursor that is not one", async () => {
    const { id, players } = await server.startMatch();
    const { detail } = await players[0].problem("matchUpdate", { id, afterRemark: "last" });
    expect(detail).toContain("afterRemark");
    expect((await players[0].problem("matchUpdate", { id, afterEvent: "999" })).detail).toContain("afterEvent");
    const socket = await openSocket(server.url(), players[0].token);
    onTestFinished(socket.close);
    const answer = await socket.subscribe(
      `subscription { matchUpdated(id: "${id}", afterRemark: "last") { version } }`,
    );
    expect(answer).toMatchObject([{ type: "error", payload: [{ message: detail }] }]);
  });
});

it("sends the standings to anyone when a result changes them, and not for a move", async () => {
  const [organiser, ...entrants] = await Promise.all(range(3).map(() => server.signIn()));
  const request = { name: "Cup", game: "berwick", format: "ROUND_ROBIN", startsAt: await inDays(server, 1) };
  const { id } = await organiser.call("createTournament", request);
  await organiser.call("importRoster", { id, roster: entrants.map(({ email }) => email).join("\n") });
  await server.settle();
  for (const entrant of entrants) await entrant.call("joinTournament", { id });
  const heard = await listen({}, `standingsChanged(id: "${id}") { items { points competitor { name } } }`);

  await organiser.call("startTournament", { id });
  expect((await heard()).at(-1).items).toMatchObject([{ points: 0 }, { points: 0 }]);
  const [match] = (await entrants[0].call("matches")).items;
  await entrants[0].call("makeMove", { id: match.id, prompt: match.prompt.id, text: match.prompt.example });
  expect(await heard()).toEqual([]);
  await entrants[0].call("makeMove", { id: match.id, text: "resign" });
  expect((await heard()).at(-1).items[0]).toEqual({ points: 1, competitor: { name: entrants[1].name } });
});

it("says over HTTP where subscriptions are served", async () => {
  const query = "subscription { myMatchChanged { id } }";
  const { body } = await http(`${server.url()}/graphql`, { method: "POST", body: { query } });
  const { live } = (await http(`${server.url()}/v1`)).body;
  expect(live).toBe(`${server.url().replace("http", "ws")}/live`);
  expect(body.errors[0].message).toContain(live);
  expect(server.logged).toEqual([]);
});
