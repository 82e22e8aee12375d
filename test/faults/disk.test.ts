import { existsSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { describe, expect, it, onTestFinished } from "vitest";
import { range } from "../../functions/lib/lists.ts";
import { openTable, toArray } from "../../functions/storage/table.ts";
import { TABLE_NAMES } from "../../infra/local/database/dynamodb.ts";
import { openEmbeddedDatabase } from "../../infra/local/database/embedded.ts";
import { http } from "../support/apis.ts";
import { builtCommand } from "../support/cli.ts";
import { clientOf } from "../support/client.ts";
import { temporaryFolder } from "../support/folders.ts";
import { withServer } from "../support/server.ts";
import { audit } from "./audit.ts";
import { foundClub } from "./club.ts";
import { fillDisk, trace } from "./disk.ts";
import { chance, KILLS } from "./plan.ts";

const poisonpen = builtCommand();
const FLUSHES = "fsync,fdatasync";
const noRoom = (bytes = 0) => ["prlimit", `--fsize=${bytes}`];

/** A server in a process of its own, with a match under way. */
async function servedMatch() {
  const data = await temporaryFolder();
  const serve = (folder = data) => poisonpen.serve("--data", folder, "--no-rate-limits");
  let running = await serve();
  const client = clientOf(() => running.url);
  const { id, players } = await client.startMatch({ seed: "disk" });
  await client.advance("PT0S");

  async function nextMove() {
    const seen = await Promise.all(players.map((player) => player.see()));
    const { prompt, mySeat } = seen.find((match) => match.prompt);
    return () => players[mySeat].attempt("makeMove", { id, prompt: prompt.id, text: prompt.example });
  }

  return {
    data,
    nextMove,
    pid: () => running.pid,
    health: async () => (await http(`${running.url}/health`)).status,
    stop: () => running.stop("SIGTERM"),
    async start(folder = data) {
      running = await serve(folder);
    },
    views: () => Promise.all(players.map(async (player) => (await player.see()).view)),
    async play(moves) {
      for (const _ of range(moves)) expect((await (await nextMove())()).answer.status).toBe(200);
    },
  };
}

async function logsOf(data) {
  const tables = join(data, "tables");
  return (await readdir(tables)).filter((name) => name.endsWith(".log")).map((name) => join(tables, name));
}

const FAULTS = {
  "the disk is full": (pid, data) => fillDisk(pid, data),
  "every flush fails": (pid) => trace(pid, FLUSHES, { inject: "error=EIO" }),
};

describe("a failing disk", () => {
  it.each(Object.keys(FAULTS))("acknowledges nothing while %s, and keeps every later move", async (fault) => {
    const match = await servedMatch();
    const move = await match.nextMove();
    const mend = await FAULTS[fault](match.pid(), match.data);
    for (const _ of range(4)) {
      expect((await move()).answer).toMatchObject({
        status: 503,
        headers: { "retry-after": "30" },
        body: { detail: expect.stringContaining("disk") },
      });
      expect(await match.health()).toBe(503);
    }

    await mend();
    expect((await move()).answer.status).toBe(200);
    expect(await match.health()).toBe(200);
    await match.play(30);
    const views = await match.views();
    const [file, restored] = [join(match.data, "backup"), join(match.data, "restored")];
    await poisonpen.run("backup", file, "--data", match.data);
    await poisonpen.run("restore", file, "--data", restored, "--keys", join(match.data, "keys.json"));

    for (const folder of [match.data, restored]) {
      await match.stop();
      await match.start(folder);
      expect(await match.views()).toEqual(views);
    }
  });

  it("gives up a log file that cannot be written, and goes on in a new one", async () => {
    const match = await servedMatch();
    const move = await match.nextMove();
    const mend = await trace(match.pid(), "write", { inject: "error=EIO", paths: await logsOf(match.data) });
    expect((await move()).answer.status).toBe(503);
    await match.play(10);
    await mend();
    const views = await match.views();
    await match.stop();
    await match.start();
    expect(await match.views()).toEqual(views);
  });

  it("stops cleanly while the disk is full, says why it cannot start, and loses nothing", async () => {
    const match = await servedMatch();
    await match.play(5);
    const [views, move] = [await match.views(), await match.nextMove()];
    await fillDisk(match.pid(), match.data);
    expect((await move()).answer.status).toBe(503);
    expect(await match.stop()).toBe(0);

    for (const bytes of [0, 1000]) {
      const { exit, err } = await poisonpen.runUnder(noRoom(bytes), "serve", "--port", "0", "--data", match.data);
      expect([exit, err]).toEqual([1, expect.stringMatching(/^.*cannot be written.*Make room.*\n$/)]);
    }
    await match.start();
    expect(await match.views()).toEqual(views);
  });

  it("leaves no half-made keys, backup or tables, so that each command works when there is room", async () => {
    const [data, elsewhere] = [await temporaryFolder(), await temporaryFolder()];
    const [keyFile, file, restored] = [join(data, "keys.json"), join(elsewhere, "backup"), join(elsewhere, "restored")];
    async function expectRefused(bytes, ...command) {
      const { exit, err } = await poisonpen.runUnder(noRoom(bytes), ...command);
      expect([exit, err]).toEqual([1, expect.stringMatching(/^.*room.*\n$/)]);
    }

    await expectRefused(10, "serve", "--port", "0", "--data", data);
    expect(await readdir(data)).toEqual([]);
    await withServer({ data }, {}, (server) => server.startMatch());

    const ring = await readFile(keyFile, "utf8");
    await expectRefused(10, "rotate-key", "--data", data);
    expect([await readFile(keyFile, "utf8"), existsSync(`${keyFile}.new`)]).toEqual([ring, false]);

    await expectRefused(1000, "backup", file, "--data", data);
    expect(await readdir(elsewhere)).toEqual([]);
    expect(await poisonpen.run("backup", file, "--data", data)).toMatchObject({ exit: 0 });

    const restore = ["restore", file, "--data", restored, "--keys", keyFile];
    await expectRefused(1000, ...restore);
    expect(await readdir(restored)).toEqual([]);
    expect(await poisonpen.run(...restore)).toMatchObject({ exit: 0 });
  });

  it(`loses nothing when the disk fills ${KILLS} times under load`, async ({ annotate }) => {
    const data = await temporaryFolder();
    const draw = chance("disk");
    let [running, fillings, onAnswer] = [undefined, 0, () => {}];
    const { diary, meet } = await withServer({ data }, {}, (server) =>
      foundClub(
        server,
        () => [running.url],
        () => onAnswer(),
        "GraphQL",
      ),
    );

    async function keepFilling() {
      for (; fillings < KILLS; fillings++) {
        let answers = 5 + draw.below(30);
        await new Promise((enough) => {
          onAnswer = () => --answers === 0 && enough();
        });
        const makeRoom = await fillDisk(running.pid, data, draw.below(5000));
        await pause(500);
        await makeRoom();
      }
    }
    async function keepPlaying() {
      while (fillings < KILLS) await meet();
    }

    running = await poisonpen.serve("--data", data, "--no-rate-limits");
    await Promise.all([keepFilling(), keepPlaying()]);
    await running.stop("SIGKILL");

    expect(await withServer({ data }, {}, (server) => audit(server, diary))).toEqual([]);
    expect(diary.repeats).toBeGreaterThan(KILLS);
    await annotate(`${diary.moves.length} moves, and ${diary.repeats} requests sent again`);
  });
});

describe("flushing", () => {
  /** The store alone, in this process, with each flush of its log slowed down. */
  async function slowStore(delay) {
    const data = await temporaryFolder();
    const { client, close } = await openEmbeddedDatabase(join(data, "tables"));
    onTestFinished(close);
    const count = await trace(process.pid, FLUSHES, { inject: `delay_enter=${delay}ms`, paths: await logsOf(data) });
    return { table: openTable(client, TABLE_NAMES.outbox), count };
  }

  it("flushes at least once for each of ten moves", async ({ annotate }) => {
    const match = await servedMatch();
    const count = await trace(match.pid(), FLUSHES);
    await match.play(10);
    const flushes = await count();
    expect(flushes).toBeGreaterThanOrEqual(10);
    await annotate(`${flushes} flushes, with the work that follows a move`);
  });

  it("neither acknowledges a write nor lets it be read before its flush has ended", async () => {
    const { table, count } = await slowStore(1000);
    const sent = performance.now();
    async function timeUntil(isSo) {
      while (!(await isSo())) await pause(10);
      return performance.now() - sent;
    }
    const times = await Promise.all([
      timeUntil(() => table.insert({ id: "a" }, {})),
      timeUntil(() => table.get({ id: "a" })),
      timeUntil(async () => (await toArray(table.query({ where: "#id = :id", values: { id: "a" } })))[0]),
      timeUntil(async () => !(await table.insert({ id: "a" }, {}))),
    ]);
    // A busy machine can only lengthen these.
    expect(Math.min(...times)).toBeGreaterThanOrEqual(1000);
    expect(await count()).toBe(1);
  });

  it("flushes ten writes in a row ten times, and a hundred that come together twice at most", async () => {
    const inTurn = await slowStore(1);
    for (const id of range(10)) await inTurn.table.put({ id: `${id}` }, {});
    expect(await inTurn.count()).toBe(10);

    const together = await slowStore(500);
    await Promise.all(range(100).map((id) => together.table.put({ id: `${id}` }, {})));
    expect([1, 2]).toContain(await together.count());
  });

  it("flushes a new key ring and a backup, and then the folder that names them", async () => {
    const data = await temporaryFolder();
    await withServer({ data }, {}, async () => {});
    const watched = ["strace", "--follow-forks", "--decode-fds=path", `--trace=${FLUSHES},/^rename`];
    for (const command of [["rotate-key"], ["backup", join(data, "backup")]]) {
      const { err } = await poisonpen.runUnder(watched, ...command, "--data", data);
      const calls = err.split("\n").filter((line) => line.includes(data));
      expect(calls).toEqual([
        expect.stringContaining("fsync("),
        expect.stringContaining("rename"),
        expect.stringContaining(`<${data}>`),
      ]);
    }
  });
});
