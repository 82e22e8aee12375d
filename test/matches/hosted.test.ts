import { describe, expect, it } from "vitest";
import { GAMES } from "../../functions/games/index.ts";
import { DAY } from "../../functions/lib/time.ts";
import { firstDifference } from "../../functions/matches/queries/verify-export.ts";
import { applyRuling, createHostedMatch, hostedMatchId, loadReport } from "../../functions/matches/setup/hosted.ts";
import { resolveTerms } from "../../functions/matches/setup/terms.ts";
import { playOn, seated } from "../support/client.ts";
import { sharedServer } from "../support/server.ts";

const server = sharedServer({}, { now: () => Date.UTC(2030, 0, 1) });

async function hostedMatch(request = { game: "berwick" }, seats = 2, options = {}) {
  const { context } = server.running();
  const people = [];
  while (people.length < seats) people.push(await server.signIn({ game: request.game }));
  const id = hostedMatchId(context, people[0].id);
  const terms = await resolveTerms(context, people[0].id, request, seats, "FORFEIT");
  const host = { id: "cup", name: "The Cup" };
  await createHostedMatch(context, {
    id,
    terms,
    players: people.map(({ id, name }) => ({ id, name })),
    options,
    host,
    rated: false,
  });
  await server.settle();
  return {
    id,
    players: people.map((player) => seated(player, id)),
    rule: (ruling, key = ruling.kind) => applyRuling(context, id, key, ruling).then(server.settle),
    report: () => loadReport(context, id),
    daysLeft: async () => (await loadReport(context, id)).seats.map(({ deadline }) => (deadline - context.now()) / DAY),
  };
}

describe("a ruling", () => {
  it("stops the clocks and starts them where they stood", async () => {
    const table = await hostedMatch();
    await server.advance("P1D");
    await table.rule({ kind: "PAUSE" });
    await server.advance("P9D");
    await table.rule({ kind: "RESUME" });
    expect(await table.daysLeft()).toEqual([2, 2]);
  });

  it("gives more time once for each key, and the new deadline has a reminder of its own", async () => {
    const table = await hostedMatch();
    await server.advance("P2D");
    for (const key of ["one", "one", "two"]) await table.rule({ kind: "EXTEND", by: DAY }, key);
    expect(await table.daysLeft()).toEqual([3, 3]);
    await server.advance("P2D");
    const reminders = (await table.players[0].letters()).filter(({ text }) => text.includes("Reminder:"));
    expect(reminders).toHaveLength(2);
  });

  it("ends a round against the slowest seat, or against all if nobody has moved", async () => {
    const [begun, idle] = [await hostedMatch(), await hostedMatch()];
    await begun.players[1].play();
    await server.advance("P1D");
    for (const table of [begun, idle]) await table.rule({ kind: "EXPIRE" });
    expect((await begun.report()).outcome).toEqual({ winners: [1], reason: "FORFEITED" });
    expect(await idle.report()).toMatchObject({
      outcome: { winners: [], reason: "ABANDONED" },
      seats: [{ left: "FORFEITED" }, { left: "FORFEITED" }],
    });

    await begun.rule({ kind: "FORFEIT", seat: 1 });
    expect((await begun.report()).outcome.winners).toEqual([1]);
  });
});

describe("a shared case", () => {
  const shared = () => hostedMatch({ game: "suspects", options: { pack: "practice" } }, 1, { caseKey: "shared" });

  it("is kept back until it is revealed, and then has its result, a letter, a last step and an export that verifies", async () => {
    const { id, players, rule } = await shared();
    const [player] = players;
    await player.play("answer 1 Miller");
    expect((await playOn(players)).outcome).toMatchObject({ reason: "SEALED", scores: null });
    expect(await player.problem("matchExport", { id })).toMatchObject({ code: "WRONG_STATUS" });
    expect((await player.letters()).at(-1).text).not.toContain("Nobody won");

    await rule({ kind: "REVEAL" });
    const { outcome, view } = await player.see();
    expect(outcome.reason).not.toBe("SEALED");
    expect(outcome.scores).toEqual([5]);
    expect((await player.letters()).at(-1).text).toMatch(/Miller.*the solution was unfolded/s);
    expect((await player.call("matchReplay", { id, limit: 100 })).items.at(-1).view).toEqual(view);
    expect(firstDifference(await player.call("matchExport", { id }), GAMES)).toBeUndefined();
  });

  it("has nothing more to tell a table that was stopped", async () => {
    const { id, players, rule } = await shared();
    await rule({ kind: "ABANDON" });
    const before = (await players[0].letters()).length;
    await rule({ kind: "REVEAL" });
    const record = await players[0].call("matchExport", { id });
    expect([record.outcome.reason, firstDifference(record, GAMES)]).toEqual(["ABANDONED", undefined]);
    expect(await players[0].letters()).toHaveLength(before);
  });
});
