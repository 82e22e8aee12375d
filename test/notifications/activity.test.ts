import { describe, expect, it } from "vitest";
import { addAppWebhook, newApp } from "../oauth/support.ts";
import { sharedServer } from "../support/server.ts";
import { endpointReceiver } from "./support.ts";

const server = sharedServer();

async function activity({ received }) {
  await server.settle();
  return received.splice(0).filter(({ type }) => type === "match.move" || type === "match.talk");
}

describe("a webhook that includes moves and talk", () => {
  it("gets what its player saw of others' moves, and nothing of their own", async () => {
    const { id, players } = await server.startMatch();
    const [plain, hook] = [
      await endpointReceiver(players[1]),
      await endpointReceiver(players[1], "WEBHOOK", { include: ["MOVES"] }),
    ];
    const seen = async () => (await players[1].call("matchEvents", { id })).items;
    const expected = [];
    for (let moves = 0; moves < 8; moves++) {
      const [before, { seats }] = [await seen(), await players[0].see()];
      const mover = seats.findIndex(({ waiting }) => waiting);
      await players[mover].play();
      if (mover === 0) expected.push(...(await seen()).slice(before.length));
    }
    await players[0].call("say", { id, text: "Not asked for" });

    const messages = await activity(hook);
    expect(messages[0]).toMatchObject({ type: "match.move", data: { player: players[1].id, match: id, seat: 1 } });
    expect(messages.flatMap(({ data }) => data.events).sort((a, b) => a.id - b.id)).toEqual(expected);
    expect(await activity(plain)).toEqual([]);
  });

  it("gets nothing for a private act", async () => {
    const { players } = await server.startMatch({ game: "walton", seats: 3 });
    await server.settle();
    const hook = await endpointReceiver(players[1], "WEBHOOK", { include: ["MOVES"] });
    await players[0].play("orders hold 3");
    expect(await activity(hook)).toEqual([]);
    await players[0].play("resign");
    expect(await activity(hook)).toMatchObject([
      { data: { events: expect.arrayContaining([expect.objectContaining({ kind: "RESIGNED" })]) } },
    ]);
  });

  it("gets each remark once, until it stops asking or its player blocks the speaker", async () => {
    const { id, players } = await server.startMatch();
    const hook = await endpointReceiver(players[1], "WEBHOOK", { include: ["TALK"] });
    const say = (text, seat = 0) => players[seat].call("say", { id, text, idempotencyKey: text });
    const [remark] = [await say("Hello"), await say("Hello"), await say("My own", 1)];
    expect(await activity(hook)).toMatchObject([{ type: "match.talk", data: { talk: [remark], events: [] } }]);

    const update = (include) => players[1].call("updateEndpoint", { id: hook.id, include });
    expect(await update([])).toMatchObject({ include: [], status: "ACTIVE" });
    await say("Unasked");
    expect(await activity(hook)).toEqual([]);
    await update(["TALK"]);
    await players[1].call("blockPlayer", { id: players[0].id });
    await say("Blocked");
    expect(await activity(hook)).toEqual([]);
  });

  it("works for an app, until the player revokes it", async () => {
    const { id, players } = await server.startMatch();
    const app = await newApp(server);
    const hook = await addAppWebhook(app);
    await app.owner.call("updateAppWebhook", { id: app.id, include: ["MOVES", "TALK"] });
    const { access_token } = await app.connect(players[1].email);
    await players[0].play();
    await players[0].call("say", { id, text: "Hello" });
    expect((await activity(hook)).map(({ type }) => type).sort()).toEqual(["match.move", "match.talk"]);

    await app.revoke(access_token);
    await players[0].play("resign");
    expect(await activity(hook)).toEqual([]);
  });

  it("is refused for a chat", async () => {
    const player = await server.signIn();
    const request = { url: "https://hooks.slack.com/services/T1/B1/x", include: ["MOVES"] };
    expect(await player.problem("createEndpoint", request)).toMatchObject({ detail: expect.stringContaining("SLACK") });
  });
});
