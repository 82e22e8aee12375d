import { execFile } from "node:child_process";
import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { ClassicLevel } from "classic-level";
import { afterAll, describe, expect, it } from "vitest";
import { berwick } from "../../functions/games/berwick/index.ts";
import { walton } from "../../functions/games/walton/index.ts";
import { builtCommand } from "../support/cli.ts";
import { clientOf, playOn } from "../support/client.ts";
import { dynamoDbElsewhere } from "../support/dynamodb.ts";
import { scratchFolder } from "../support/folders.ts";
import { withServer } from "../support/server.ts";

const poisonpen = builtCommand();
const scratch = await scratchFolder();
afterAll(() => rm(scratch, { recursive: true }));

async function saved(name, contents) {
  await writeFile(join(scratch, name), contents);
  return join(scratch, name);
}

describe("serve", () => {
  it("greets with two tokens and a curl that makes a move, owns its folder, and stops cleanly", async () => {
    const data = join(scratch, "greeting");
    const { greeting, url, stop } = await poisonpen.serve("--data", data);
    const tokens = [...new Set(greeting.match(/pp_[\w-]+/g))];
    const names = await Promise.all(
      tokens.map(
        async (token) =>
          (
            await clientOf(() => url)
              .caller(token)
              .call("me")
          ).name,
      ),
    );
    expect(names).toEqual(["Player One", "Player Two"]);

    const { stdout } = await promisify(execFile)("sh", [
      "-c",
      `${/^curl[\s\S]*/m.exec(greeting)[0].trim()} --noproxy '*'`,
    ]);
    expect(JSON.parse(stdout)).toMatchObject({
      status: "ACTIVE",
      view: { mastermind: { murder: { killer: expect.any(String) } } },
    });

    expect(await poisonpen.run("serve", "--port", "0", "--data", data)).toMatchObject({
      exit: 1,
      err: expect.stringContaining("Another"),
    });
    const samePort = await poisonpen.run("serve", "--port", new URL(url).port, "--data", join(scratch, "other"));
    expect(samePort).toMatchObject({ exit: 1, err: expect.stringContaining("is in use") });
    expect(await stop("SIGINT")).toBe(0);
  });

  it("keeps every acknowledged move through kill -9, and repairs the indexes", async () => {
    const data = join(scratch, "killed");
    let running = await poisonpen.serve("--data", data);
    const server = clientOf(() => running.url);
    const { id, players } = await server.startMatch({ options: { firstInvestigator: 0 } });
    await players[0].play();
    await server.advance("P1D");
    await players[1].play();
    await running.stop("SIGKILL");

    // The worst that a kill can do to the indexes: every row lost, and one that belongs to nothing.
    const level = new ClassicLevel(join(data, "tables"));
    const rows = await level.iterator({ gte: "index-", lt: "index." }).all();
    const [key, value] = rows.find(([, row]) => row.includes(`matches/${players[1].id}`)) ?? rows[0];
    await level.clear({ gte: "index-", lt: "index." });
    await level.put(key, value.replace(/-[\da-f]{20}"/, `-${"0".repeat(20)}"`));
    await level.close();

    running = await poisonpen.serve("--data", data);
    expect(Date.parse((await server.advance("PT0S")).now)).toBeGreaterThan(Date.now() + 86_000_000);
    expect((await players[0].call("matches", { waiting: true })).items).toMatchObject([
      { id, prompt: { kind: "INVESTIGATE" } },
    ]);
    expect((await players[1].call("matches", { waiting: true })).items).toEqual([]);
    expect((await players[0].letters()).at(-1).text).toContain("ask your queries for round 1");
  });

  it("uses a DynamoDB elsewhere, but only with the keys that wrote it", async () => {
    const dynamodb = await dynamoDbElsewhere();

    await withServer({ dynamodb }, {}, async (server) => {
      expect((await playOn((await server.startMatch({ options: { maxRounds: 1 } })).players)).status).toBe("FINISHED");
    });
    const stranger = await poisonpen.run(
      "serve",
      "--port",
      "0",
      "--data",
      join(scratch, "stranger"),
      "--dynamodb",
      dynamodb,
    );
    expect(stranger).toMatchObject({ exit: 1, err: expect.stringContaining("another key ring") });
  });

  it.each([
    [["--host", "0.0.0.0"], "need --smtp"],
    [["--public-url", "https://club.example"], "need --smtp"],
    [["--smtp", "smtp://127.0.0.1"], "go together"],
    [["--smtp", "mail.example", "--from", "a@example.org"], "smtp://"],
    [["--trust-proxy", "10.0.0.1"], "needs --smtp"],
    [["--smtp", "smtp://127.0.0.1", "--from", "a@example.org", "--trust-proxy", "10.0.0.0/33"], '"10.0.0.0/33"'],
    [["--smtp", "smtp://127.0.0.1", "--from", "a@example.org", "--trust-proxy", "proxy"], "addresses and ranges"],
    [["--port", "http"], "--port"],
    [["--prot", "1"], "--prot"],
  ])("refuses %j", async (flags, cause) => {
    expect(await poisonpen.run("serve", ...flags)).toMatchObject({ exit: 1, err: expect.stringContaining(cause) });
  });
});

describe("check", () => {
  const accented = berwick.box.standard.replace("Rapier", "Épée d’or");

  it.each([
    ["UTF-8", accented],
    ["UTF-16", Buffer.from(`\uFEFF${accented}`, "utf16le")],
    ["Windows-1252", Buffer.from(accented.replace("’", "\x92"), "latin1")],
  ])("passes a sound board saved as %s", async (name, contents) => {
    expect(await poisonpen.run("check", await saved(name, contents))).toMatchObject({
      exit: 0,
      out: expect.stringContaining("is sound"),
    });
  });

  it.each([
    ["as it is shipped", {}],
    ["that names its game", { game: "walton" }],
  ])("passes an altered Walton board %s", async (name, more) => {
    const board = JSON.stringify({ ...more, ...JSON.parse(walton.box.standard.replace("Wrench", "Spanner")) }, null, 1);
    expect(await poisonpen.run("check", await saved(name, board))).toMatchObject({
      exit: 0,
      out: expect.stringContaining("is sound, for The Walton Case"),
    });
  });

  it("names the line and field of a fault", async () => {
    const { exit, err } = await poisonpen.run(
      "check",
      await saved("broken", accented.replace('"room": "Study"', '"room": "Cellar"')),
    );
    expect([exit, err]).toEqual([1, expect.stringMatching(/broken, line \d+, weapons\[0\]\.room: "Cellar"/)]);
  });

  it("proves a pack, and draws its leads", async () => {
    const { exit, out } = await poisonpen.run("check", "functions/games/suspects/packs/practice.yaml", "--graph");
    expect([exit, out]).toEqual([0, expect.stringMatching(/^flowchart/)]);
  });

  it("says so when there is no such file", async () => {
    expect(await poisonpen.run("check", join(scratch, "absent"))).toMatchObject({
      exit: 1,
      err: expect.stringContaining("no file"),
    });
  });
});

it("simulates matches, with nothing but its report when not at a terminal", async () => {
  const flags = ["--game", "walton", "--bots", "weak,weak", "--matches", "10", "--option", "maxRounds=1"];
  const { exit, out, err } = await poisonpen.run("simulate", ...flags);
  expect([exit, err]).toEqual([0, ""]);
  expect(out).toMatch(/10 matches[\s\S]*Seat 1, WEAK +[\d.]+% \([\s\S]*Rounds, on average +1\.0 \(1\.0 to 1\.0\)/);
});

it("verifies an export, and not one that has been altered", async () => {
  const record = await withServer({}, {}, async (server) => {
    const { id, players } = await server.startMatch({ options: { maxRounds: 1 } });
    await playOn(players);
    return JSON.stringify(await players[0].call("matchExport", { id }));
  });
  expect((await poisonpen.run("verify", await saved("export", record))).exit).toBe(0);
  const altered = await saved("altered", record.replace('"OUT_OF_ROUNDS"', '"SOLVED"'));
  expect(await poisonpen.run("verify", altered)).toMatchObject({ exit: 1, err: expect.stringContaining("Move 8") });
});

it.each(["berwick", "walton", "suspects"])("demonstrates a whole match of %s with its mail", async (game) => {
  const { exit, out, err } = await poisonpen.run("demo", "--game", game);
  expect([exit, err]).toEqual([0, ""]);
  expect(out).toMatch(
    /invites you[\s\S]*Your move:[\s\S]*(The match is over\.|Congratulations!) (?!Nobody).+ (won|solved) /,
  );
});
