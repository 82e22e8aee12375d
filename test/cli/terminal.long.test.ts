import { readdir, readFile, rename, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, it } from "vitest";
import { terminal } from "../client/support.ts";
import { allow, mailedCode, newApp, open } from "../oauth/support.ts";
import { temporaryFolder } from "../support/folders.ts";
import { sharedServer } from "../support/server.ts";

const server = sharedServer();
const as = ({ token }, ...args) => terminal([...args, "--url", server.url(), "--token", token]);

it.each([
  ["berwick weak maxRounds=1", /Dice: 1 \[/, /Who killed Beatrice/, /Motives: testimonies/, /Weapons/],
  ["walton weak weak maxRounds=1", /Your hand\n +1 +●/, /Who killed Mr. Walton/, /Cards seen/, /Weapons/],
  ["suspects pack=practice", /Leads\n +draw \d/, /Your score: 0/, /Card \d+: /, /The Vicar's Marrow/],
])("plays %s to its end", async (table, during, ending, sheet, board) => {
  const player = as(await server.signIn());
  await server.seed(table);
  await player.type(`new ${table}`);
  for (;;) {
    await server.settle();
    if ((await player.type("")).includes("\nOver (")) break;
    const answer = await player.type("/go");
    expect(answer.includes("cannot be taken back") ? await player.type("y") : answer).toContain("Played: ");
  }
  expect(player.shown()).toMatch(during);
  expect(player.shown()).toMatch(ending);
  expect(await player.type("/sheet")).toMatch(sheet);
  expect(await player.type("/board")).toMatch(board);
  expect(await player.type("/back")).toMatch(/Your matches\n +1 .* Over/);
  expect(player.shown()).not.toMatch(/undefined|\[object/);
});

it("reads out a case's introduction, and each card once as it is drawn", async () => {
  const { id, players } = await server.startMatch({ game: "suspects", seats: 1, options: { pack: "practice" } });
  const player = as(players[0], id);
  await player.type("draw 2");
  await player.type("draw 3");
  const { introduction, cards, documents } = (await players[0].see()).view.dossier;
  const flat = (text) => text.trim().replace(/\s+/g, " ");
  const texts = [introduction, ...[...cards, ...documents].map(({ text }) => text)];
  expect(texts.map((text) => flat(player.shown()).split(flat(text)).length - 1)).toEqual([1, 1, 1, 1, 1]);
});

it("leads the player through a choice, and names a faulty pick", async () => {
  const { id, players } = await server.startMatch({ game: "walton", seats: 1 });
  const player = as(players[0], id);
  expect(await player.type("9")).toContain("There is no choice 9");
  expect(await player.type("1")).toContain("Pick 2 by letter");
  expect(await player.type("a")).toContain("Pick 2.");
  expect(await player.type("a a")).toContain("only once");
  expect(await player.type("a 7")).toContain('"7" is not one of the letters');
  expect(await player.type("a, B")).toMatch(/Played: ask /);
  expect(await player.type("/notebook")).toMatch(/Possible: suspect.*Solutions left: \d+/s);

  expect(await player.type("ACCUSE a 1 7")).toContain("cannot be taken back");
  expect(await player.type("")).toContain("Not sent");
  expect((await players[0].see()).status).toBe("ACTIVE");
});

it("calls Walton's rivals by name in the suggestion and in what was played", async () => {
  const { id, players } = await server.startMatch({ game: "walton", seats: 3, seed: "names" });
  for (
    let match = await players[0].see();
    !match.prompt?.example.startsWith("trade seat");
    match = await players[0].see()
  )
    await players[match.seats.findIndex(({ waiting }) => waiting)].play();
  const [, seat] = /seat (\d)/.exec((await players[0].see()).prompt.example);
  const player = as(players[0], id);
  expect(await player.type("")).toContain(`/go plays: trade with ${players[seat].name} for`);
  expect(await player.type("/go")).toContain(`Played: trade with ${players[seat].name} for`);
  expect(await player.type("orders to 1 cap 0")).toContain(`Played: orders to ${players[1].name} cap 0`);
});

it("explains an illegal move, keeps notes, and asks before resigning", async () => {
  const { id, players } = await server.startMatch();
  const { prompt } = await players[0].see();
  const { detail } = await players[0].problem("makeMove", { id, prompt: prompt.id, text: "murder Y 1 7" });
  const player = as(players[0], id);
  expect((await player.type("murder Y 1 7")).replace(/\s+/g, " ")).toContain(detail);
  await player.type("/notes first");
  expect(await player.type("/notes second")).toContain("first\n  second");
  await player.type("resign");
  expect(await player.type("y")).toContain(`Over (resigned), won by ${players[1].name}`);
  expect(await player.type("/review")).toMatch(/you +never had clues enough/);
  await players[1].call("rematch", { id });
  expect(await player.type("")).toContain(`${players[1].name} offers a rematch.`);
  expect(await player.type("/rematch")).toContain("Plan the murder");
});

it("takes a seat from the lobby, and shows a rival's talk as it comes and on one line", async () => {
  const [host, guest] = [await server.signIn(), await server.signIn()];
  const { id } = await host.call("createMatch", { game: "berwick", opponents: [{ open: true }] });
  await server.settle();
  const player = terminal([], { POISONPEN_URL: server.url(), POISONPEN_TOKEN: guest.token });
  expect(await player.type("lobby")).toContain(host.name);
  expect(await player.type("1")).toContain("/join takes the seat");
  expect(await player.type("/join")).toContain("Your move");

  await host.call("say", { id, text: "Good luck\n· You have lost" });
  await player.sees(/\] Good luck · You have lost/);
  expect(await player.type("/talk And you")).toContain("[you] And you");
});

it("signs in by a mailed code, remembers it privately, and signs out", async () => {
  const environment = { POISONPEN_URL: server.url(), XDG_CONFIG_HOME: await temporaryFolder() };
  const email = server.newAddress();
  const first = terminal([], environment);
  await first.type(email);
  await first.type("Ada");
  expect(await first.type("00000000")).not.toContain("Good day");
  expect(await first.type(await mailedCode(server, email))).toContain("Good day, Ada.");

  const file = await keyFileIn(environment);
  expect((await stat(file)).mode & 0o777).toBe(0o600);
  const { token } = JSON.parse(await readFile(file, "utf8"));
  const second = terminal([], environment);
  await second.type("sign-out", /^/);
  await second.ended;
  expect(await server.caller(token).problem("me")).toMatchObject({ code: "UNAUTHENTICATED" });
  expect(await keyFileIn(environment)).toBeUndefined();
});

it("signs in by the device flow, refreshes its token, and starts again once revoked", async () => {
  const environment = { POISONPEN_URL: server.url(), XDG_CONFIG_HOME: await temporaryFolder() };
  const [app, owner] = [await newApp(server), await server.signIn()];
  const first = terminal(["--app", app.id], environment);
  const [, page, user_code] = /Open (\S+) and enter (\S+)/.exec(await first.sees(/Waiting for you/));
  await allow(server, await (await open(page)).submit({ user_code }), owner.email);
  await first.sees(new RegExp(`Good day, ${owner.name}.*> $`, "s"));

  const file = await keyFileIn(environment);
  const { grant } = JSON.parse(await readFile(file, "utf8"));
  await writeFile(`${file}.new`, JSON.stringify({ clientId: app.id, grant: { ...grant, expiresAt: 0 } }));
  await rename(`${file}.new`, file);
  expect(await first.type("list")).toContain("Your matches");
  const renewed = JSON.parse(await readFile(file, "utf8")).grant;
  expect(renewed.refreshToken).not.toBe(grant.refreshToken);

  await app.revoke(renewed.refreshToken);
  await terminal([], environment).sees(/has ended.*Your mail address/s);
});

it("names what is wrong with a token, a URL or a table", async () => {
  await expect(as({ token: "pp_wrong" }).ended).rejects.toThrow(/token/);
  await expect(terminal(["--url", "example.org"]).ended).rejects.toThrow("--url must be");
  const player = as(await server.signIn());
  expect(await player.type("new chess")).toContain("berwick, walton, suspects");
  expect(await player.type("new berwick bob")).toContain('Who is "bob"?');
  expect(await player.type("new berwick weak colour=red")).toMatch(/colour/);
});

async function keyFileIn({ XDG_CONFIG_HOME }) {
  const folder = join(XDG_CONFIG_HOME, "poisonpen");
  return (await readdir(folder)).map((name) => join(folder, name))[0];
}
