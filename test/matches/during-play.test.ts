import { describe, expect, it } from "vitest";
import { sharedServer } from "../support/server.ts";

const server = sharedServer();

describe("during a match", () => {
  it("a spectator sees what is public and can do nothing", async () => {
    const { id } = await server.startMatch({ options: { spectators: true } });
    const spectator = await server.signIn();
    expect(await spectator.call("match", { id })).toMatchObject({ mySeat: null, prompt: null, status: "ACTIVE" });
    for (const [name, args] of [
      ["makeMove", { text: "resign" }],
      ["say", { text: "Psst" }],
      ["matchTalk"],
      ["matchNotes"],
      ["matchNotebook"],
    ]) {
      expect(await spectator.problem(name, { id, ...args })).toMatchObject({ code: "FORBIDDEN" });
    }
  });

  it("talk is numbered, said once for each key, and hidden from whoever blocks the speaker", async () => {
    const { id, players } = await server.startMatch();
    const [first, second] = players;
    await Promise.all(players.map((player) => player.call("say", { id, text: "<b>Good luck</b>" })));
    for (const _ of [1, 2]) await second.call("say", { id, text: "Once", idempotencyKey: "k" });
    expect((await first.call("matchTalk", { id })).items.map((remark) => remark.id)).toEqual(["1", "2", "3"]);
    expect((await first.call("matchTalk", { id, after: "2" })).items).toMatchObject([{ seat: 1, text: "Once" }]);
    await first.call("blockPlayer", { id: second.id });
    expect((await first.call("matchTalk", { id })).items).toMatchObject([{ seat: 0, text: "<b>Good luck</b>" }]);
    expect((await first.problem("say", { id, text: "x".repeat(1001) })).detail).toContain("1000");
  });

  it("notes are one seat's alone", async () => {
    const { id, players } = await server.startMatch();
    await players[0].call("saveNotes", { id, text: "Not the butler" });
    const notes = await Promise.all(players.map((player) => player.call("matchNotes", { id })));
    expect(notes).toEqual([
      { text: "Not the butler", version: 1 },
      { text: "", version: 0 },
    ]);
  });

  it("a dry run gives the canonical move or the refusal, and changes nothing", async () => {
    const { id, players } = await server.startMatch();
    const before = await players[0].see();
    const prompt = before.prompt.id;
    expect(await players[0].call("checkMove", { id, prompt, text: " MURDER  Random" })).toEqual({
      text: "murder random",
    });
    expect(await players[0].call("checkMove", { id, text: "resign" })).toEqual({ text: "resign" });
    expect(await players[0].problem("checkMove", { id, prompt, text: "continue" })).toMatchObject({
      code: "ILLEGAL_MOVE",
    });
    expect(await players[0].see()).toEqual(before);
  });
});
