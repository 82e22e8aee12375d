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
  const binding = { owner: "match", field: "3/state" };

  it("unseals a value only under its own binding, and only unaltered", async () => {
    const keys = await openKeyRing(async () => ring("a"));
    const sealed = keys.seal(binding, { killer: "Y" });
    expect(await keys.unseal(binding, sealed)).toEqual({ killer: "Y" });
    await expect(keys.unseal({ ...binding, owner: "other" }, sealed)).rejects.toThrow("authenticate");
    await expect(keys.unseal({ ...binding, field: "4/state" }, sealed)).rejects.toThrow("authenticate");
    await expect(keys.unseal(binding, sealed.with(20, sealed[20] ^ 1))).rejects.toThrow("authenticate");
    await expect(keys.unseal(binding, sealed.with(0, 2))).rejects.toThrow("newer Poisonpen");
  });

  it("seals equal values differently, and short ones to one length", async () => {
    const keys = await openKeyRing(async () => ring("a"));
    expect(keys.seal(binding, "continue")).not.toEqual(keys.seal(binding, "continue"));
    expect(keys.seal(binding, "continue").length).toBe(keys.seal(binding, "accuse Y 15 7").length);
  });

  it("is read again on meeting a new key, and keeps its digests", async () => {
    let text = ring("a");
    const old = await openKeyRing(async () => text);
    text = ring("a", "b");
    const fresh = await openKeyRing(async () => text);
    expect(await fresh.unseal(binding, old.seal(binding, 1))).toBe(1);
    expect(fresh.seal(binding, 2)[2]).toBe(2);
    expect(await old.unseal(binding, fresh.seal(binding, 2))).toBe(2);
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
