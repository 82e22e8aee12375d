import { expect, it } from "vitest";
import { printable } from "../../cli/terminal/ui/screen.ts";
import { connect, everyItem, faultIn, moveText, ok } from "../../client/index.ts";
import { sharedServer } from "../support/server.ts";

const server = sharedServer();

it("gives the cached response again on a 304, and the new one after a change", async () => {
  const statuses = [];
  const recordingFetch = async (request) => {
    const response = await fetch(request);
    statuses.push(response.status);
    return response;
  };
  const api = connect({ url: `${server.url()}/`, token: (await server.signIn()).token, fetch: recordingFetch });
  const first = await ok(api.GET("/v1/me"));
  expect(await ok(api.GET("/v1/me"))).toEqual(first);
  await ok(api.PATCH("/v1/me", { body: { name: "Ada" } }));
  expect(await ok(api.GET("/v1/me"))).toMatchObject({ name: "Ada" });
  expect(statuses).toEqual([200, 304, 200, 200]);
});

it("throws the server's problem", async () => {
  await expect(ok(connect({ url: server.url() }).GET("/v1/me"))).rejects.toMatchObject({
    name: "Refusal",
    status: 401,
    problem: { code: "UNAUTHENTICATED" },
  });
});

it("goes through every page of a list", async () => {
  const { id, players } = await server.startMatch();
  for (const text of ["a", "b", "c"]) await players[0].call("say", { id, text });
  const api = connect({ url: server.url(), token: async () => players[1].token });
  const page = (after) =>
    ok(api.GET("/v1/matches/{id}/talk", { params: { path: { id }, query: { after, limit: 2 } } }));
  const heard = [];
  for await (const { text } of everyItem(page)) heard.push(text);
  expect(heard).toEqual(["a", "b", "c"]);
});

it.each(["berwick", "walton", "suspects"])("makes legal moves of the choices in %s", async (game) => {
  const most = ({ options, max }) =>
    options.length === 0 ? ["{some} $& words"] : options.slice(0, max).map(({ text }) => text);
  const { id, players } = await server.startMatch({ game, seed: game });
  for (let moves = 0; moves < 5; moves++) {
    const mover = players[(await players[0].see()).seats.findIndex(({ waiting }) => waiting)];
    const { prompt } = await mover.see();
    expect(prompt.choices).not.toEqual([]);
    for (const choice of prompt.choices) {
      const picks = Object.fromEntries(choice.slots.map((slot) => [slot.name, most(slot)]));
      expect(choice.slots.flatMap((slot) => faultIn(slot, picks[slot.name]) ?? [])).toEqual([]);
      await mover.call("checkMove", { id, prompt: prompt.id, text: moveText(choice, picks) });
    }
    await mover.play();
  }
});

it("refuses picks that are worth too little", () => {
  const slot = { min: 1, max: 2, minWeight: 3, options: [1, 2].map((weight) => ({ text: `${weight}`, weight })) };
  expect(faultIn(slot, ["2"])).toBe("Those are worth 2, and 3 is needed.");
  expect(faultIn(slot, ["1", "2"])).toBeUndefined();
});

it("keeps control characters from the terminal", () => {
  expect(printable("a\u001b[2J\u009b\r\u202eé\nb")).toBe("a [2J   é\nb");
});
