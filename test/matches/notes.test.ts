import { expect, it } from "vitest";
import { API_NAMES } from "../support/apis.ts";
import { sharedServer } from "../support/server.ts";

const server = sharedServer();

it.each(API_NAMES)(
  "refuses notes that would erase another device's, and takes them merged, through %s",
  async (api) => {
    const { id, players } = await server.startMatch({ api });
    const [ann] = players;
    const opened = await ann.call("matchNotes", { id });
    const onPhone = await ann.call("saveNotes", { id, text: "The cook", basedOn: opened.version });
    expect(await ann.problem("saveNotes", { id, text: "The porch", basedOn: opened.version })).toMatchObject({
      code: "STALE_NOTES",
    });
    expect(await ann.call("matchNotes", { id })).toEqual(onPhone);

    await ann.call("saveNotes", { id, text: "The cook. The porch", basedOn: onPhone.version });
    expect(await ann.call("matchNotes", { id })).toEqual({ text: "The cook. The porch", version: 2 });
  },
);

it("takes one of two saves that are made at once, and a repeat of that one", async () => {
  const { id, players } = await server.startMatch();
  const save = (text) => players[0].attempt("saveNotes", { id, text, basedOn: 0 });
  const saved = (await Promise.all([save("The cook"), save("The porch")])).flatMap(({ data }) => data ?? []);
  expect(saved).toEqual([await players[0].call("matchNotes", { id })]);
  expect((await save(saved[0].text)).data).toEqual(saved[0]);
});

it("takes a save that names no version, and lets other devices notice it", async () => {
  const { id, players } = await server.startMatch();
  const { version } = await players[0].call("saveNotes", { id, text: "The cook" });
  await players[0].call("saveNotes", { id, text: "The porch" });
  expect(await players[0].problem("saveNotes", { id, text: "The dog", basedOn: version })).toMatchObject({
    code: "STALE_NOTES",
  });
});
