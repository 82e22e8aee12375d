import { readFileSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { expect, it } from "vitest";
import { openProxy } from "../support/proxy.ts";
import { auditPage, expand, MARKUP, openTab, press, sees, sharedSite, tabTo } from "./support.ts";

const site = sharedSite();

const room = (page, name) => page.getByRole("button", { name, exact: true });
const plan = (page, victim) => page.getByLabel(`${victim}'s wing`).first();
const die = (page, face) => page.getByRole("group", { name: face, exact: true });

/** Places whatever was rolled, naming no suspect twice. */
async function placeDice(page) {
  await page.getByRole("button", { name: "Ask", exact: true }).waitFor();
  let suspects = 0;
  for (const [index, placing] of (await page.locator(".placing").all()).entries()) {
    const face = await placing.locator("legend").first().textContent();
    if (face === "Evidence" || face === "Help") await placing.getByRole("combobox").selectOption({ index: index + 1 });
    else if (face !== "Forensics") {
      await placing.getByRole("checkbox").nth(suspects++).check();
      await placing.getByRole("checkbox").nth(suspects++).check();
      if (face === "Interrogation") await placing.getByLabel("About").selectOption("Their alibis");
    }
  }
}

async function accuse(page, killer, motive, weapon) {
  await expand(page, "Make an accusation");
  await page.getByLabel("Killer", { exact: true }).selectOption({ index: killer });
  await page.getByLabel("Motive", { exact: true }).selectOption({ index: motive });
  await page.getByLabel("Weapon", { exact: true }).selectOption({ index: weapon });
  await press(page, "Accuse");
  return page.getByRole("dialog");
}

it("takes two players from the invitation mail to the result", async () => {
  const [host, email] = [await site.signIn({ name: MARKUP }), site.newAddress()];
  const hosts = await site.open("/new", host);
  await hosts.getByLabel("Email address or handle").fill(email);
  await hosts.getByLabel("Time limit").selectOption("2 days a turn");
  await auditPage(hosts, "new-match");
  await site.seed("two browsers");
  await press(hosts, "Open the case");
  await sees(hosts, "Waiting for the others");

  const [link, id] = /http\S+\/#\/matches\/(\w+)/.exec((await site.mail(email)).at(-1).text);
  const guests = await site.open(link);
  await site.signInOn(guests, email, "Guest");
  await sees(guests, "2 days a turn");
  await auditPage(guests, "invitation");
  await press(guests, "Take my seat");
  await press(guests, "Fill in the rest and commit");

  const path = ["Tea room", "Porch", "Greenhouse", "Study", "Bedroom"];
  await hosts.getByLabel("Yoriko Yagami").first().check();
  await hosts.getByRole("group", { name: "The motive" }).getByRole("radio").last().check();
  for (const name of path) await room(hosts, name).click();
  await hosts.getByLabel("The weapon").selectOption("Marble bust (Study)");
  await hosts.reload();
  await sees(hosts, path.join(" → "));
  await auditPage(hosts, "berwick-plan");
  await press(hosts, "Fill in the rest and commit");
  await sees(hosts, "Round 1");

  const { view } = await host.call("match", { id });
  expect(view.mastermind.murder).toMatchObject({ killer: "Y", motive: 15, weapon: 1, path });
  const [first, second] = view.firstInvestigator === 0 ? [hosts, guests] : [guests, hosts];
  const leftOf = async (page, victim) => Number(await plan(page, victim).locator(".start").first().getAttribute("x"));
  await plan(second, "Berenice").waitFor();
  expect([await leftOf(first, "Beatrice"), await leftOf(second, "Berenice")]).toEqual([260, 0]);

  await die(first, "Your dice").getByRole("checkbox").first().check();
  await auditPage(first, "berwick-dice");
  await press(first, "Re-roll");
  await sees(first, "Since your move");
  await expand(first, "Give up a die to turn another");
  await first.getByLabel("Dice", { exact: true }).selectOption({ index: 1 });
  await first.getByRole("radio", { name: "Evidence" }).check();
  await press(first, "Turn the die");
  await expect.poll(() => first.locator(".placing").count()).toBe(2);
  for (const page of [first, second]) {
    await placeDice(page);
    await press(page, "Ask");
  }
  await sees(first, "Waiting for");
  expect(await first.getByRole("tabpanel").locator(".box.yes, .box.no").count()).toBeGreaterThan(0);

  for (const page of [second, first]) {
    if (page === hosts) await press(page, "Keep investigating");
    else {
      const asked = await accuse(page, 5, 3, 1);
      await sees(asked, /Accuse Yoriko Yagami, .* with the marble bust\? You have 3 attempts left/);
      await auditPage(page, "berwick-accuse");
      await press(asked, "Go back");
      await press(page, "Accuse");
      await press(asked, "Accuse");
    }
  }
  await sees(guests, "You win.");
  await sees(hosts, "Guest wins.");
  await openTab(hosts, "My murder");
  await auditPage(hosts, "berwick-result");
  await sees(hosts, "never had clues enough to be certain");
  await sees(guests, `as planned by ${MARKUP}`);
});

it("plays 32 moves in at most 150 requests, with both players' pages left open", async ({ annotate }) => {
  const ROUNDS = 7;
  const [host, guest, proxy] = [await site.signIn(), await site.signIn(), await openProxy(site.url)];
  await site.seed("requests");
  const options = { maxRounds: ROUNDS, firstInvestigator: 0 };
  const { id } = await host.call("createMatch", { game: "berwick", opponents: [{ player: guest.id }], options });
  const open = (player) => site.open(`/matches/${id}`, player, { origin: proxy.url });
  const pages = [await open(host), await open(guest)];
  /** A person is slower than the wait before a dry run. */
  const think = () => pause(400);
  const playSuggestion = (page) => expand(page, "Write the move instead").then(() => press(page, "Play this"));

  await press(pages[1], "Take my seat");
  for (const page of pages) {
    for (const act of [
      () => page.getByLabel("Yoriko Yagami").first().check(),
      () => page.getByRole("group", { name: "The motive" }).getByRole("radio").last().check(),
      ...["Tea room", "Porch", "Greenhouse", "Study", "Bedroom"].map((name) => () => room(page, name).click()),
      () => page.getByLabel("The weapon").selectOption("Marble bust (Study)"),
      () => press(page, "Fill in the rest and commit"),
    ])
      await act().then(think);
  }
  for (let match = await host.call("match", { id }); !match.outcome; match = await host.call("match", { id })) {
    const seat = match.seats.findIndex(({ waiting }) => waiting);
    const [page, player] = [pages[seat], [host, guest][seat]];
    const { prompt } = await player.call("match", { id });
    if (prompt.example.startsWith("ask")) {
      const [dryRun] = await Promise.all([page.waitForResponse(/check$/), placeDice(page)]);
      // The same rooms every round come to break a rule.
      await (dryRun.ok() ? press(page, "Ask") : playSuggestion(page));
    } else await press(page, prompt.choices.find(({ kind }) => kind === "CONTINUE").label);
    await expect.poll(async () => (await player.call("match", { id })).prompt?.id).not.toBe(prompt.id);
    await think();
  }
  for (const page of pages) await sees(page, "Who could have known");

  // Listing the games and creating the match are two more.
  const requests = proxy.requests.length + proxy.handshakes + 2;
  const kinds = Object.fromEntries(proxy.requests.map((line) => [line, proxy.count(new RegExp(`^${line}$`))]));
  await annotate(
    `${requests} requests, ${proxy.sent.length + proxy.received.length} messages: ${JSON.stringify(kinds)}`,
  );
  expect([proxy.count(/moves$/), proxy.handshakes]).toEqual([32, 2]);
  expect(proxy.count(/check$/)).toBeLessThanOrEqual(2 + 2 * ROUNDS);
  expect(requests).toBeLessThanOrEqual(150);
});

it("puts a first-time visitor before a bot in one press, and lets them play by keyboard alone", async () => {
  const player = await site.signIn();
  const page = await site.open("/", player);
  const use = async (control, key = "Enter") => {
    await tabTo(page, control);
    await page.keyboard.press(key);
  };
  await use(room(page, "Play Berwick against a bot"));
  await use(room(page, "Porch"), "Space");
  await use(room(page, "Fill in the rest and commit"));
  await use(room(page, "Ask"));
  await use(page.getByRole("dialog").getByRole("button", { name: "Ask" }));
  await use(room(page, "Keep investigating"));
  await sees(page, "Round 2 of 30");

  await use(page.getByRole("tab", { name: "Sheet" }), "ArrowRight");
  await sees(page.getByRole("tabpanel"), /\. Porch → /);
  await page.keyboard.press("ArrowRight");
  await sees(page, /solutions fit all that you know/);
  await auditPage(page, "notebook");
});

it("says what is wrong beside the step at fault, and keeps a move through a lost connection", async () => {
  const { id, players } = await site.startMatch();
  const page = await site.open(`/matches/${id}`, players[0]);
  await page.getByLabel("The weapon").selectOption("Candelabra (Dining room)");
  for (const name of ["Tea room", "Porch", "Greenhouse", "Study", "Bedroom"]) await room(page, name).click();
  await sees(page.locator(".field", { has: page.getByLabel("The weapon") }).getByRole("alert"), /Dining room/);

  await page.getByLabel("The weapon").selectOption("Marble bust (Study)");
  await expand(page, "Plant the false clues");
  await page.getByLabel("False evidence", { exact: true }).selectOption({ index: 2 });
  await page.getByLabel("False evidence", { exact: true }).focus();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Tab");
  await expand(page, "Place the innocent");
  await die(page, "Emily Eckhart").getByLabel("Alibi").selectOption("Vestibule");
  await page.context().setOffline(true);
  await press(page, "Fill in the rest and commit");
  await sees(page.locator("form").getByRole("alert"), "The server cannot be reached");
  await auditPage(page, "berwick-offline");

  await page.context().setOffline(false);
  await press(page, "Fill in the rest and commit");
  await sees(page, "Waiting for");
  expect((await players[0].see()).view.mastermind.murder).toMatchObject({
    weapon: 1,
    falseEvidence: expect.arrayContaining([1, 2]),
    alibis: expect.arrayContaining([{ suspect: "E", room: "Vestibule" }]),
  });
});

it("takes a bonus query, and settles a tie by the path, on a board with no floor plan", async () => {
  const { grid: _, ...board } = JSON.parse(readFileSync("functions/games/berwick/board/board.json", "utf8"));
  board.rooms = board.rooms.map(({ name, kind }) => ({ name, kind }));
  board.connections = board.connections.map(({ id, rooms }) => ({ id, rooms }));
  const { id, players } = await site.startMatch({ options: { firstInvestigator: 0, board } });
  const [me, rival] = players;
  const path = ["Tea room", "Porch", "Greenhouse", "Study", "Bedroom"];
  const inTurn = async (...moves) => {
    for (const [player, move] of moves) await player.play(move);
  };
  const murder = `murder Y 15 7; path ${path.join(", ")}`;
  await inTurn([me, murder], [rival, murder], [me, "ask nothing"], [rival, "ask nothing"]);
  await inTurn([rival, "accuse D 1 1"], [me, "continue"]);

  const page = await site.open(`/matches/${id}`, me);
  await die(page, "The die to use").getByRole("radio").last().check();
  expect(await page.locator(".placing").count()).toBe(1);
  await auditPage(page, "berwick-bonus");
  await expand(page, "Write the move instead");
  await page.getByLabel("Move", { exact: true }).fill("ask nothing");
  await press(page, "Play this");
  await press(await accuse(page, 1, 1, 1), "Accuse");
  await sees(page, "Wrong: Desmond Duncan");

  await inTurn([me, "ask nothing"], [rival, "ask nothing"], [rival, "accuse Y 15 7"], [me, "accuse Y 15 7"]);
  await rival.play("path 1");
  await page.getByLabel("The killer's path").selectOption(path.join(" → "));
  await press(page, "Name this path");
  await press(page.getByRole("dialog"), "Name this path");
  await sees(page, "You win.");
});
