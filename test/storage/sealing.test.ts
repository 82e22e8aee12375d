import { readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { openKeyRing } from "../../functions/storage/key-ring.ts";
import { YORIKO } from "../games/berwick/support.ts";
import { playOn } from "../support/client.ts";
import { withServer } from "../support/server.ts";

it("leaves no secret in the clear in the tables, the data folder or the log", () =>
  withServer({}, {}, async (server) => {
    const { id, players } = await server.startMatch({ options: { maxRounds: 2 } });
    await players[1].play(YORIKO);
    await playOn(players);
    const code = await server.requestCode(players[0].email);
    const { seed } = await players[0].call("matchExport", { id });
    const secrets = [
      seed,
      code,
      "murder",
      "killer",
      "Tea room",
      "Yagami",
      "firearms",
      ...players.flatMap(({ token, email, name }) => [token, email, name]),
    ];

    const items = (await Promise.all(["journal", "directory", "outbox"].map(server.dump))).flat();
    const values = items.flatMap(Object.values).map(({ S, N, B }) => Buffer.from(S ?? N ?? B));
    const names = await readdir(server.data, { recursive: true, withFileTypes: true });
    const files = await Promise.all(
      names.filter((each) => each.isFile()).map((each) => readFile(join(each.parentPath, each.name))),
    );
    const everything = Buffer.concat([...values, ...files, Buffer.from(JSON.stringify(server.logged))]);

    expect(everything.includes(id)).toBe(true);
    expect([...secrets, Buffer.from(seed, "hex")].filter((secret) => everything.includes(secret))).toEqual([]);
    for (const [name, mode] of [
      ["keys.json", 0o600],
      ["tables", 0o700],
      ["sandbox-mail", 0o600],
    ]) {
      expect((await stat(join(server.data, name))).mode & 0o777).toBe(mode);
    }
  }));

describe("the key ring", () => {
  const ring = (...roots) =>
    JSON.stringify(Object.fromEntries(roots.map((root, index) => [index + 1, root.repeat(64)])));
  const place = { owner: "match", field: "3/state" };

  it("opens a value only where it was sealed, and only unaltered", async () => {
    const keys = await openKeyRing(async () => ring("a"));
    const sealed = keys.seal(place, { killer: "Y" });
    expect(await keys.unseal(place, sealed)).toEqual({ killer: "Y" });
    await expect(keys.unseal({ ...place, owner: "other" }, sealed)).rejects.toThrow("authenticate");
    await expect(keys.unseal({ ...place, field: "4/state" }, sealed)).rejects.toThrow("authenticate");
    await expect(keys.unseal(place, sealed.with(20, sealed[20] ^ 1))).rejects.toThrow("authenticate");
    await expect(keys.unseal(place, sealed.with(0, 2))).rejects.toThrow("newer Poisonpen");
  });

  it("seals alike values differently, and short ones to one length", async () => {
    const keys = await openKeyRing(async () => ring("a"));
    expect(keys.seal(place, "continue")).not.toEqual(keys.seal(place, "continue"));
    expect(keys.seal(place, "continue").length).toBe(keys.seal(place, "accuse Y 15 7").length);
  });

  it("is read again on meeting a new key, and keeps its digests", async () => {
    let text = ring("a");
    const old = await openKeyRing(async () => text);
    text = ring("a", "b");
    const fresh = await openKeyRing(async () => text);
    expect(await fresh.unseal(place, old.seal(place, 1))).toBe(1);
    expect(fresh.seal(place, 2)[2]).toBe(2);
    expect(await old.unseal(place, fresh.seal(place, 2))).toBe(2);
    expect(fresh.digest("address")).toEqual(old.digest("address"));
  });

  it.each(['{"1": "short"}', `{"1": "${"s".repeat(64)}"`, "{}"])(
    "refuses a ring such as %s without quoting it",
    async (text) => {
      const error = await openKeyRing(async () => text).catch((thrown) => thrown);
      expect(error.name).toBe("KeyRingFault");
      expect(error.message).not.toMatch(/short|sss/);
    },
  );
});
