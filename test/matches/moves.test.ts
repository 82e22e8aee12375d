import { beforeAll, describe, expect, it } from "vitest";
import { GAMES } from "../../functions/games/index.ts";
import { LIMITS } from "../../functions/lib/limits.ts";
import { range } from "../../functions/lib/lists.ts";
import { firstDifference } from "../../functions/matches/queries/verify-export.ts";
import { matchJournal } from "../../functions/matches/store/repository.ts";
import { API_NAMES, http } from "../support/apis.ts";
import { playOn } from "../support/client.ts";
import { sharedServer } from "../support/server.ts";

const server = sharedServer();
const entryCount = async (id) => (await matchJournal(server.running().context, id).newest()).revision + 1;

describe.each(API_NAMES)("through %s", (api) => {
  it("accepts simultaneous moves and their retries, and resolves the phase once", async () => {
    const { id, players } = await server.startMatch({ api });
    const before = await entryCount(id);
    const moves = range(6).map((each) =>
      players[each % 2].call("makeMove", { id, prompt: `${each % 2}-1`, text: "murder random" }),
    );
    await Promise.all(moves);
    expect(await entryCount(id)).toBe(before + 2);
    expect((await players[0].call("matchEvents", { id })).items.filter(({ kind }) => kind === "ROLLED")).toHaveLength(
      1,
    );
  });

  it("takes the same answer to any earlier prompt as done, however it is written, and another as a conflict", async () => {
    const { id, players } = await server.startMatch({ api });
    await players[0].play("murder Y 15 7");
    await playOn(players, ({ view }) => view.round === 4);
    const [now, before] = [await players[0].see(), await entryCount(id)];

    expect(await players[0].call("makeMove", { id, prompt: "0-1", text: "MURDER yagami 15 revolver" })).toEqual(now);
    const move = { berwick: { murder: { killer: "Y", motive: 15, weapon: 7 } } };
    expect(await players[0].call("makeMove", { id, prompt: "0-1", move })).toEqual(now);
    expect(await players[0].problem("makeMove", { id, prompt: "0-1", text: "murder random" })).toMatchObject({
      code: "STALE_PROMPT",
      detail: expect.stringContaining('answered, with "murder Y 15 7"'),
    });
    expect(await entryCount(id)).toBe(before);
  });

  const untouched = {};
  beforeAll(async () => void Object.assign(untouched, await server.startMatch({ api })));

  it.each([
    [{ prompt: "0-1", text: "murder Y 1 7" }, 422, "ILLEGAL_MOVE", "Step 2"],
    [{ prompt: "0-1", text: "continue" }, 422, "ILLEGAL_MOVE", 'Answer with "murder"'],
    [{ prompt: "0-1", text: "💀" }, 422, "ILLEGAL_MOVE", "Expected a move"],
    [
      { prompt: "0-1", text: "murdr Yorko 15 revolvr" },
      422,
      "ILLEGAL_MOVE",
      `Did you mean "murder Yoriko Yagami, motive 15`,
    ],
    [{ prompt: "0-1", text: "I resign." }, 422, "ILLEGAL_MOVE", `Did you mean "resign"?`],
    [{ prompt: "0-1", move: { berwick: { murder: { path: ["__proto__"] } } } }, 422, "ILLEGAL_MOVE", "Step 4"],
    [{ prompt: "0-1", move: { berwick: { murder: { motive: "15" } } } }, 422, "INVALID_INPUT", "motive"],
    [{ move: { resign: false } }, 422, "INVALID_INPUT", "only be true"],
    [{ prompt: "0-1" }, 422, "INVALID_INPUT", "either text or move"],
    [{ text: "murder random" }, 422, "INVALID_INPUT", 'Your open prompt is "0-1"'],
    [{ prompt: "0-1", text: "x".repeat(LIMITS.moveCharacters + 1) }, 422, "INVALID_INPUT", "limited to 8000"],
    [{ prompt: "0-2", text: "murder random" }, 409, "STALE_PROMPT", "not open to you"],
    [{ prompt: "1-1", text: "murder random" }, 409, "STALE_PROMPT", "not open to you"],
    [{ id: "no/such", prompt: "0-1", text: "murder random" }, 404, "NOT_FOUND", "no/such"],
    [{ prompt: "0-1", text: "x".repeat(LIMITS.bodyBytes) }, 413, "BODY_TOO_LARGE", "524288 bytes"],
  ])("refuses bad move %# with %i %s, and changes nothing", async (submission, status, code, cause) => {
    const { id, players } = untouched;
    const before = await entryCount(id);
    const { answer, problem } = await players[0].attempt("makeMove", { id, ...submission });
    expect(problem).toMatchObject({ code, detail: expect.stringContaining(cause) });
    if (api === "REST") expect(answer.status).toBe(status);
    expect(await entryCount(id)).toBe(before);
  });

  it("takes a resignation with no prompt, once, and then no move", async () => {
    const { id, players } = await server.startMatch({ api });
    const ended = await players[1].call("makeMove", { id, move: { resign: true } });
    expect(ended).toMatchObject({ status: "FINISHED", prompt: null, outcome: { winners: [0], reason: "RESIGNED" } });
    expect(await players[1].call("makeMove", { id, text: " Resign. " })).toEqual(ended);
    expect(await players[0].problem("makeMove", { id, text: "resign" })).toMatchObject({ code: "WRONG_STATUS" });
    expect(await players[0].problem("makeMove", { id, prompt: "0-1", text: "murder random" })).toMatchObject({
      code: "STALE_PROMPT",
    });
  });

  it("takes a standing order without closing the prompt, and once under an idempotency key", async () => {
    const { id, players } = await server.startMatch({ api });
    const before = await entryCount(id);
    for (const _ of range(2)) {
      expect((await players[0].call("makeMove", { id, text: "rank all Z", idempotencyKey: "k" })).prompt.id).toBe(
        "0-1",
      );
    }
    expect(await entryCount(id)).toBe(before + 1);
  });
});

it("takes the seat from the token alone", async () => {
  const { id, players } = await server.startMatch();
  const body = { prompt: "1-1", text: "murder random", seat: 1 };
  const answer = await server.rest("POST", `/v1/matches/${id}/moves`, { token: players[0].token, body });
  expect(answer.body).toMatchObject({ status: 422, detail: expect.stringContaining('"seat"') });
  expect((await players[1].see()).prompt.id).toBe("1-1");
});

it("measures a body that does not give its length", async () => {
  const send = (text) =>
    fetch(`${server.url()}/v1/sign-in`, { method: "POST", body: new Blob([text]).stream(), duplex: "half" });
  expect((await send('{"email": "a@example.org"}')).status).toBe(202);
  expect((await send(" ".repeat(20 * LIMITS.bodyBytes))).status).toBe(413);
});

it.each(['{"text": "resign"', "[]", "null", "resign"])(
  "refuses the body %s as malformed, in both APIs",
  async (body) => {
    const { id, players } = await server.startMatch();
    const { token } = players[0];
    expect((await server.rest("POST", `/v1/matches/${id}/moves`, { token, body })).body).toMatchObject({
      status: 400,
      code: "MALFORMED_JSON",
    });
    const answer = await http(`${server.url()}/graphql`, { method: "POST", token, body });
    expect(answer).toMatchObject({
      status: 400,
      body: { errors: [{ extensions: { code: expect.stringMatching(/MALFORMED_JSON|BAD_REQUEST/) } }] },
    });
    expect((await players[0].see()).status).toBe("ACTIVE");
  },
);

it("pages through events from any cursor, with no gap where the rival acted in private", async () => {
  const { id, players } = await server.startMatch({ options: { maxRounds: 2 } });
  for (const _ of range(5)) await players[1].play("rank all Z");
  await playOn(players);
  const { items, next } = await players[0].call("matchEvents", { id });
  expect([items.map((event) => event.id), next]).toEqual([items.map((_, index) => `${index + 1}`), null]);

  for (const after of range(items.length + 2)) {
    const page = await players[0].call("matchEvents", { id, after: `${after}`, limit: 3 });
    expect(page).toEqual({
      items: items.slice(after, after + 3),
      next: after + 3 < items.length ? `${after + 3}` : null,
    });
  }
  for (const paging of [{ after: "x" }, { limit: 0 }, { limit: 101 }]) {
    expect(await players[0].problem("matchEvents", { id, ...paging })).toMatchObject({ code: "INVALID_INPUT" });
  }
});

describe("the export", () => {
  it("waits for the end, and no response or mail holds the seed before then", async () => {
    const { id, players } = await server.startMatch({ options: { maxRounds: 1 } });
    await playOn(players, ({ view }) => view.phase === "FINAL_GUESS");
    const [player] = players;
    const received = [
      await player.see(),
      await player.call("matchEvents", { id }),
      await player.letters(),
      await player.problem("matchExport", { id }),
    ];
    expect(received.at(-1).code).toBe("WRONG_STATUS");

    await playOn(players);
    const { seed, seedHash } = await player.call("matchExport", { id });
    expect(JSON.stringify(received)).toContain(seedHash);
    expect(JSON.stringify(received)).not.toContain(seed);
  });

  it.each([
    ["seed", (record) => Object.assign(record, { seed: "0".repeat(64) }), "seed is not the one"],
    ["salt", (record) => record.salts.splice(1, 1, "x"), "Move 1"],
    ["roll", (record) => record.moves[1].events.at(-1).event.dice.push("HELP"), "Move 2"],
    ["move", (record) => Object.assign(record.moves[0], { text: "murder Y" }), "Move 1"],
    ["seat", (record) => Object.assign(record.moves[2], { seat: 1 }), "is illegal"],
    ["board", (record) => Object.assign(record.box, { text: record.box.text.replace("Rapier", "Foil") }), "board"],
    ["ending", (record) => record.moves.pop(), "outcome"],
    ["shape", (record) => Object.assign(record, { moves: 3 }), "not a match export"],
  ])("does not replay with its %s altered", async (_, alter, difference) => {
    const { id, players } = await server.startMatch({
      seed: "altered",
      options: { maxRounds: 1, firstInvestigator: 0 },
    });
    await playOn(players);
    const record = await players[0].call("matchExport", { id });
    alter(record);
    expect(firstDifference(record, GAMES)).toContain(difference);
  });
});
