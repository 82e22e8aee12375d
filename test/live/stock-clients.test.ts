import { describe, expect, it } from "vitest";
import { sharedServer } from "../support/server.ts";
import { STOCK_CLIENTS } from "../support/stock-clients.ts";

const server = sharedServer();

describe("graphql-ws and urql", () => {
  it.each(["berwick", "walton"])("play %s to its result with no polling", async (game) => {
    const { id, players } = await server.startMatch({ game, options: { maxRounds: 2 } });
    const { graphqlWs, urql } = STOCK_CLIENTS;
    const played = await Promise.all(
      [graphqlWs, urql].map((play, seat) => play(server.url(), players[seat].token, id)),
    );

    const { outcome } = await players[0].see();
    for (const { last, moves } of played) {
      expect(last).toMatchObject({ status: "FINISHED", outcome: { winners: outcome.winners } });
      expect(moves).toBeGreaterThan(2);
    }
    expect(server.logged).toEqual([]);
  });
});
