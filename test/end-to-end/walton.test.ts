import { describe, expect, it } from "vitest";
import { GAMES } from "../../functions/games/index.ts";
import { firstDifference } from "../../functions/matches/queries/verify-export.ts";
import { API_NAMES } from "../support/apis.ts";
import { playOn, seated } from "../support/client.ts";
import { sharedServer } from "../support/server.ts";

const server = sharedServer();
const game = "walton";

describe.each(API_NAMES)("through %s", (api) => {
  it("takes three players through a round in typed moves, with mail for each wait", async () => {
    const options = { firstStarter: 0, maxRounds: 2, level: "HARD", wrongGuess: "SIT_OUT" };
    const { id, players } = await server.startMatch({ game, api, seats: 3, seed: "typed moves", options });
    const [first, second, third] = players;
    const play = async (player, move) => {
      const match = await player.play({ walton: move });
      await player.letters();
      return match;
    };

    await play(first, { ready: { orders: [{ maxTotal: 0 }] } });
    await play(second, { ready: {} });
    await play(third, { ready: { orders: [{ to: [0, 1], maxTotal: 0 }] } });

    const [wanted] = (await second.see()).view.cards;
    const [reference] = wanted.references;
    const asked = await play(first, { ask: { references: [reference, reference === "Shed" ? "Garage" : "Shed"] } });
    expect(asked.view.inquiry.offers).toMatchObject([{ seat: 1 }, { seat: 2, cards: 0 }]);
    const traded = await play(first, { trade: { payments: [{ seat: 1, cards: asked.view.screen.hand }] } });
    expect(traded.view.cards.map(({ text }) => text)).toContain(wanted.text);

    await play(second, { ask: { references: ["A", "Study"] } });
    await play(second, { draw: true });
    await play(third, { ask: { references: ["B", "Trophy Room"] } });
    await play(third, { pass: true });

    const guess = { motive: 1, weapon: 7, accomplice: "G", accompliceMotive: 10 };
    await play(first, { accuse: { suspect: "A", ...guess } });
    await play(second, { continue: { keep: (await second.see()).view.screen.hand.slice(0, 3) } });
    expect((await play(third, { continue: { orders: [] } })).view.screen.orders).toEqual([]);
    expect((await first.see()).view).toMatchObject({ round: 2, screen: { failures: [{ killer: "A", ...guess }] } });

    const { round, entries } = await first.call("matchNotebook", { id });
    expect(round).toBe(2);
    expect(entries).toContainEqual(expect.objectContaining({ possible: false, reason: expect.stringMatching(/card/) }));

    const letters = (await second.letters()).map(({ text }) => text.replace(/\s+/g, " "));
    const asking = letters.find((text) => text.includes("ask about 2 suspects or rooms for round 1"));
    expect(asking).toContain(`${first.name} took`);
    expect(letters.at(-1)).toContain(`${first.name} made a wrong accusation`);
    expect(letters.join()).not.toContain("you accused");
    expect((await third.letters()).map(({ text }) => text.replace(/\s+/g, " ")).join()).not.toContain(wanted.text);

    for (const player of players) await play(player, { adjourn: true });
    expect(await third.see()).toMatchObject({
      outcome: { winners: [], reason: "ADJOURNED" },
      view: { solution: { killer: expect.any(String) } },
    });
    expect((await first.letters()).at(-1).text).toContain("The match is over");
    expect(firstDifference(await first.call("matchExport", { id }), GAMES)).toBeUndefined();
  });

  it("holds new cards back by a typed order, and says what each card proves", async () => {
    const { players } = await server.startMatch({ game, api, seats: 3, options: { firstStarter: 0 } });
    const { view } = await players[1].play({ walton: { ready: { orders: [{ holdNew: true, only: [1, 2] }] } } });
    expect(view).toMatchObject({
      rules: { version: 2, survivorGuess: true },
      screen: { orders: [{ holdNew: true, only: [1, 2], hold: null }] },
    });
    expect(view.cards.map(({ proves }) => proves)).toEqual(Array(6).fill(expect.stringMatching(/\w\.$/)));
  });

  it("rates a wild guess at a table of two as a loss, though nobody solves the case", async () => {
    const { id, players } = await server.startMatch({
      game,
      api,
      seats: 2,
      seed: "wild guess",
      options: { rated: true },
    });
    const [wild, patient] = players;
    await playOn(players, ({ prompt }) => prompt?.kind === "SOLVE");
    await wild.play("accuse A 1 7");
    expect((await patient.play("continue")).prompt.kind).toBe("FINAL_GUESS");
    expect((await patient.play("accuse A 1 7")).outcome).toEqual({
      winners: [],
      reason: "UNSOLVED",
      scores: null,
      eliminated: [0],
    });

    await server.settle();
    const [low, high] = await Promise.all(
      players.map(async (each) => (await each.call("playerRatings", { id: each.id })).items[0].rating),
    );
    expect(low).toBeLessThan(high);
    const last = async (player) => (await player.letters()).at(-1).text.replace(/\s+/g, " ");
    expect(await last(wild)).toContain("A wrong accusation makes it a loss for you.");
    expect(await last(patient)).toContain(`a loss for ${wild.name}.`);

    const record = await wild.call("matchExport", { id });
    expect(firstDifference(record, GAMES)).toBeUndefined();
    expect(firstDifference({ ...record, outcome: { ...record.outcome, eliminated: [] } }, GAMES)).toBe(
      "The outcome differs.",
    );
  });

  it("seats bots, which answer until the player is wanted again", async () => {
    const player = await server.signIn({ api, game });
    const opponents = [{ bot: "STRONG" }, { bot: "WEAK" }];
    const me = seated(player, (await player.call("createMatch", { game, opponents, options: { firstStarter: 0 } })).id);
    for (const kind of [/ORDERS/, /ASK/, /TRADE|DRAW/, /SOLVE/]) {
      await server.settle();
      expect((await me.see()).prompt.kind).toMatch(kind);
      await me.play();
    }
    await server.settle();
    expect((await me.see()).view.round).toBe(2);
    expect(server.logged.filter(({ level }) => level === "error")).toEqual([]);
  });

  it("refuses a case key from a player, and makes no match", async () => {
    const player = await server.signIn({ api, game });
    const problem = await player.problem("createMatch", { game, opponents: [], options: { caseKey: "mine" } });
    expect(problem.detail).toContain("caseKey");
    expect((await player.call("matches")).items).toEqual([]);
  });
});
