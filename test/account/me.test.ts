import { expect, it } from "vitest";
import { range } from "../../functions/lib/lists.ts";
import { suppress } from "../../functions/notifications/suppression.ts";
import { API_NAMES } from "../support/apis.ts";
import { sharedServer } from "../support/server.ts";

const server = sharedServer();

it.each(API_NAMES)("changes a name and a handle, and finds the player by it, through %s", async (api) => {
  const [player, other] = [await server.signIn({ api }), await server.signIn({ api })];
  expect((await player.call("me")).handle).toBeNull();
  const changes = { name: "New Name", handle: `Via_${api}` };
  expect(await player.call("updateMe", changes)).toMatchObject({ ...changes, email: player.email });
  expect(await player.call("updateMe", {})).toMatchObject(changes);
  const found = await other.call("playerByHandle", { handle: `@VIA_${api}` });
  expect(found).toEqual({ id: player.id, name: "New Name" });
});

it("shows the address only to a token with the notifications scope", async () => {
  const player = await server.signIn();
  const seenWith = async (scopes) =>
    server.caller((await player.call("createToken", { name: "x", scopes })).token).call("me");
  expect(await seenWith(["play"])).toMatchObject({ email: null, mailStatus: null, scopes: ["read", "play"] });
  expect(await seenWith(["notifications"])).toMatchObject({ email: player.email });
});

it("shows that mail to the player bounces", async () => {
  const player = await server.signIn();
  expect((await player.call("me")).mailStatus).toBe("OK");
  await suppress(server.running().context, player.email, "BOUNCED");
  expect((await player.call("me")).mailStatus).toBe("BOUNCED");
});

it("gives a handle to one of those who race for it", async () => {
  const players = await Promise.all(range(4).map(() => server.signIn()));
  const answers = await Promise.all(players.map((player) => player.attempt("updateMe", { handle: "wanted" })));
  expect(answers.filter(({ data }) => data)).toHaveLength(1);
});

it("keeps a handle its holder's in any letter case, until they give it up", async () => {
  const [holder, rival] = [await server.signIn(), await server.signIn()];
  await holder.call("updateMe", { handle: "sleuth" });
  await server.advance("PT1H");
  expect((await rival.problem("updateMe", { handle: "SLEUTH", name: "Changed" })).detail).toContain("is taken");
  expect((await rival.call("me")).name).toBe(rival.name);

  expect((await holder.call("updateMe", { handle: "" })).handle).toBeNull();
  expect(await rival.problem("playerByHandle", { handle: "sleuth" })).toMatchObject({ code: "NOT_FOUND" });
  await rival.call("updateMe", { handle: "SLEUTH" });
  expect((await holder.call("playerByHandle", { handle: "sleuth" })).id).toBe(rival.id);
});

it.each(["ab", "1st", "two words", "\u0430dmin", "@", "x".repeat(25)])("refuses the handle %j", async (handle) => {
  expect((await (await server.signIn()).problem("updateMe", { handle })).detail).toContain("handle must be");
});
