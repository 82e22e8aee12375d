import { expect, it } from "vitest";
import { PRIVACY_LIMITS } from "../../functions/account/limits.ts";
import { range } from "../../functions/lib/lists.ts";
import { YORIKO } from "../games/berwick/support.ts";
import { sharedServer } from "../support/server.ts";
import { inDays } from "../tournaments/club.ts";
import { everyRecord, PACK } from "./support.ts";

const server = sharedServer();
const ofKind = (records, kind) => records.filter((each) => each.kind === kind).map(({ data }) => data);

it("gives all of a player's data, the same through both APIs and at any page size", async () => {
  const { id, players } = await server.startMatch();
  const [rival, player] = players;
  await player.play(YORIKO);
  await player.call("saveNotes", { id, text: "Mine" });
  const annotations = await player.call("annotateMatch", { id, pencil: [{ subject: "cook", mark: "SUSPECTED" }] });
  await rival.call("annotateMatch", { id, opened: ["The rival's card"] });
  await rival.call("saveNotes", { id, text: "The rival's notes" });
  await rival.call("say", { id, text: "The rival's remark" });
  for (const number of range(101)) await player.call("say", { id, text: `${number}` });
  await player.call("uploadPack", { game: "suspects", text: PACK });
  await player.call("blockPlayer", { id: rival.id });
  const { token } = await player.call("createToken", { name: "Bot", scopes: ["play"] });
  const startsAt = await inDays(server, 1);
  await player.call("createTournament", { name: "Cup", game: "berwick", format: "SWISS", startsAt });
  await server.settle();

  const records = await everyRecord(player);
  const kinds = "ACCOUNT ACCESS NOTIFICATIONS PACK TOURNAMENT MATCH MOVES EVENTS REMARKS REMARKS";
  expect(records.map(({ kind }) => kind).join(" ")).toBe(kinds);
  expect(ofKind(records, "ACCOUNT")).toMatchObject([{ email: player.email, blocked: [{ id: rival.id }] }]);
  expect(ofKind(records, "PACK")).toMatchObject([{ text: PACK }]);
  expect(ofKind(records, "MATCH")).toEqual([{ ...(await player.see()), notes: "Mine", annotations }]);
  expect(ofKind(records, "MOVES")).toMatchObject([{ items: [{ text: expect.stringMatching(/^murder /) }] }]);
  expect(ofKind(records, "EVENTS")).toEqual([{ items: (await player.call("matchEvents", { id })).items }]);
  const said = ofKind(records, "REMARKS").flatMap(({ items }) => items.map(({ text }) => Number(text)));
  expect(said).toEqual(range(101));
  for (const secret of [token, player.token, rival.email, "The rival's"])
    expect(JSON.stringify(records)).not.toContain(secret);

  // Asking is itself a use of the session.
  const steady = (all) => all.filter(({ kind }) => kind !== "ACCESS");
  expect(steady(await everyRecord(player.through("GraphQL"), 1))).toEqual(steady(records));
  const { next } = await player.call("myData", { limit: 7 });
  expect(await rival.problem("myData", { after: next })).toMatchObject({ code: "INVALID_INPUT" });
});

it("is the same in two matches that differ only in the opponent's secret", async () => {
  const seen = [];
  for (const murder of ["murder Y 15 7", "murder Y 14 6"]) {
    const { id, players } = await server.startMatch({ seed: "twins", options: { firstInvestigator: 0 } });
    await players[1].play(murder);
    await server.settle();
    const records = (await everyRecord(players[0])).filter((each) => each.id === id);
    const own = [id, ...players.flatMap((player) => [player.id, player.name]), "\\d{4}-[\\d-]+T[\\d:.]+Z"];
    seen.push(JSON.stringify(records).replace(new RegExp(own.join("|"), "g"), ""));
  }
  expect(seen[0]).toContain("EVENTS");
  expect(seen[1]).toBe(seen[0]);
});

it("cuts a page short when it grows large", async () => {
  const player = await server.signIn();
  const text = `${PACK}\n#${"x".repeat(PRIVACY_LIMITS.dataPageBytes * 0.15)}`;
  for (const _ of range(6)) await player.call("uploadPack", { game: "suspects", text });
  const { items, next } = await player.call("myData");
  expect(ofKind(items, "PACK")).toHaveLength(5);
  expect(await player.call("myData", { after: next })).toMatchObject({ items: [{ data: { text } }], next: null });
});
