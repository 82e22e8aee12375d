import { describe, expect, it } from "vitest";
import { typedMove } from "../../functions/api/operations/games.ts";
import { practicePack } from "../../functions/games/suspects/index.ts";
import { range } from "../../functions/lib/lists.ts";
import { BY_REFEREE } from "../../functions/matches/model/change.ts";
import { withSeat } from "../../functions/matches/model/match.ts";
import { updateAsSystem } from "../../functions/matches/store/repository.ts";
import { http } from "../support/apis.ts";
import { sharedServer } from "../support/server.ts";

const server = sharedServer();
const REUSED = { code: "IDEMPOTENCY_KEY_REUSED" };

const ORDER = { text: "rank all Y" };
const ANSWER = { text: "murder random", prompt: "0-1" };

describe("a move", () => {
  it.each([
    [ORDER, [{ text: "resign" }, { text: "claim" }, { text: "rank all Z" }, ANSWER]],
    [ANSWER, [{ move: { resign: true } }, ORDER, { ...ANSWER, text: "murder Y" }, { ...ANSWER, prompt: "0-2" }]],
  ])("repeats the move %j under its key, and refuses any other", async (first, others) => {
    const { id, players } = await server.startMatch({ api: "GraphQL" });
    const keyed = { id, idempotencyKey: "once" };
    const after = await players[0].call("makeMove", { ...keyed, ...first });

    for (const other of others)
      expect(await players[0].problem("makeMove", { ...keyed, ...other })).toMatchObject(REUSED);
    expect(await players[0].call("makeMove", { ...keyed, ...first, text: first.text.toUpperCase() })).toEqual(after);
    expect((await players[1].call("makeMove", { ...keyed, text: "resign" })).status).toBe("FINISHED");
  });
});

it("answers 422 to a resignation under the header that gave a standing order", async () => {
  const { id, players } = await server.startMatch();
  const request = { method: "POST", token: players[0].token, headers: { "Idempotency-Key": "k" } };
  const send = (body) => http(`${server.url()}/v1/matches/${id}/moves`, { ...request, body });
  expect((await send(ORDER)).status).toBe(200);
  expect(await send({ text: "resign" })).toMatchObject({ status: 422, body: REUSED });
});

it("makes only one of two moves that are sent together under one key", async () => {
  const { id, players } = await server.startMatch({ api: "GraphQL" });
  const send = (text) => players[0].problem("makeMove", { id, text, idempotencyKey: "both" });
  expect((await Promise.all(["rank all Y", "rank all Z"].map(send))).filter(Boolean)).toMatchObject([REUSED]);
});

it("honours a key that was stored without its move, and still does not let it swallow a resignation", async () => {
  const { id, players } = await server.startMatch({ api: "GraphQL" });
  const { context } = server.running();
  const requestKeys = [context.store.keys.digest("request", "old").toString("base64url", 0, 9)];
  await updateAsSystem(context, id, ({ match }) => ({
    action: BY_REFEREE,
    events: [],
    match: withSeat(match, 0, { requestKeys }),
  }));

  const before = await players[0].see();
  expect(await players[0].call("makeMove", { id, ...ORDER, idempotencyKey: "old" })).toEqual(before);
  expect(await players[0].problem("makeMove", { id, text: "resign", idempotencyKey: "old" })).toMatchObject(REUSED);
});

it("keeps one of two packs that are uploaded together under one key", async () => {
  const author = await server.signIn();
  const upload = (each) => author.problem("uploadPack", { text: `# ${each}\n${practicePack}`, idempotencyKey: "k" });
  expect((await Promise.all(range(2).map(upload))).filter(Boolean)).toMatchObject([REUSED]);
});

it("knows a repeated upload after its pack has been replaced, and tells it from one for another game", async () => {
  const author = await server.signIn();
  const upload = { text: practicePack, idempotencyKey: "k" };
  const { id } = await author.call("uploadPack", upload);
  expect(await author.problem("uploadPack", { ...upload, game: "berwick" })).toMatchObject(REUSED);

  const text = `# Second draft\n${practicePack}`;
  const replaced = await author.call("replacePack", { id, text });
  expect(await author.call("uploadPack", upload)).toEqual(replaced);
  expect(await author.problem("uploadPack", { ...upload, text })).toMatchObject(REUSED);
});

it.each([{ chess: { castle: true } }, { resign: false }, { claim: false }, { berwick: { continue: false } }])(
  "never reads the typed move %j as a resignation, or as any other move",
  (move) => expect(() => typedMove(move)).toThrow(/chess|can only be true/),
);
