import { readFileSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { expect, it } from "vitest";
import { openProxy } from "../support/proxy.ts";
import {
  button,
  confirm,
  dice,
  inTurn,
  nameCrime,
  PATH,
  placeDiceAndAsk,
  placeDie,
  planMurder,
  slot,
  spot,
  startInvestigating,
  tracePath,
  unpicked,
} from "./berwick-support.ts";
import { auditPage, bar, expectOneScreen, MARKUP, openTab, press, sees, sharedSite, tabTo } from "./support.ts";

const site = sharedSite();

it("takes two players from the invitation mail to a result, and reveals both murders", async () => {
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
  await confirm(guests, "Leave it all to chance");

  await planMurder(hosts);
  await hosts.reload();
  await slot(hosts, "Path").click();
  await sees(hosts, PATH.join(" → "));
  await auditPage(hosts, "berwick-plan");
  await confirm(hosts, "Commit the murder");
  await sees(hosts, "Round 1");

  const { view } = await host.call("match", { id });
  expect(view.mastermind.murder).toMatchObject({ killer: "Y", motive: 15, weapon: 1, path: PATH });
  const [first, second] = view.firstInvestigator === 0 ? [hosts, guests] : [guests, hosts];
  const leftOf = async (page, victim) => {
    await openTab(page, "Mansion");
    return spot(page.getByLabel(`${victim}'s wing`), "room:Guest house").evaluate(({ style }) => style.left);
  };
  expect([await leftOf(first, "Beatrice"), await leftOf(second, "Berenice")]).toEqual(["81.25%", "0%"]);

  await press(first, "Re-roll…");
  await dice(first).first().click();
  await auditPage(first, "berwick-reroll");
  await press(first, "Re-roll");
  await sees(first, "Your dice now show");
  await press(first, "Turn a die…");
  for (const index of [0, 1]) await dice(first).nth(index).click();
  await first.getByRole("radio", { name: "Evidence" }).check();
  await press(first, "Turn the die");
  await expect.poll(() => dice(first).count()).toBe(2);
  await placeDie(first, 0);
  await auditPage(first, "berwick-dice");
  for (const page of [first, second]) await placeDiceAndAsk(page);
  await sees(first, "Waiting for");
  await openTab(first, "Suspects");
  expect(await first.locator(".fresh .tick:not(.unknown)").count()).toBeGreaterThan(0);

  for (const page of [second, first]) {
    if (page === hosts) await press(page, "Keep investigating");
    else {
      await press(page, "Accuse…");
      await nameCrime(page, 15, 1);
      await press(page, "Accuse");
      await sees(page.getByRole("dialog"), /Accuse Yoriko Yagami, .* with the marble bust\? You have 3 attempts left/);
      await auditPage(page, "berwick-accuse");
      await press(page.getByRole("dialog"), "Go back");
      await confirm(page, "Accuse");
    }
  }
  await sees(guests, "You win.");
  await sees(hosts, "Guest wins.");
  await sees(hosts, "never had clues enough to be certain");
  await sees(guests, `, by ${MARKUP}`);
  const steps = await guests.locator(".room > b:has(.step)").allTextContents();
  expect(steps.toSorted()).toEqual(PATH.map((room, index) => `${index + 1} ${room}`));
  const { falseTestimonies, falseEvidence } = view.mastermind.murder;
  const planted = new Set([...falseTestimonies.map(({ motive }) => motive), ...falseEvidence]);
  const decoys = view.board.motives
    .filter(({ id }) => planted.has(id))
    .map(({ name }) => expect.stringContaining(name));
  expect(await guests.locator(".decoys li").allTextContents()).toEqual(decoys);
  await auditPage(guests, "berwick-result");
});

it("plays 32 moves in at most 150 requests, with both players' pages left open", async ({ annotate }) => {
  const ROUNDS = 7;
  const [host, guest, proxy] = [await site.signIn(), await site.signIn(), await openProxy(site.url)];
  await site.seed("requests");
  const options = { maxRounds: ROUNDS, firstInvestigator: 0 };
  const { id } = await host.call("createMatch", { game: "berwick", opponents: [{ player: guest.id }], options });
  const open = (player) => site.open(`/matches/${id}`, player, { origin: proxy.url });
  const pages = [await open(host), await open(guest)];
  /** A person is slower than the wait before the read position is saved. */
  const think = () => pause(1000);

  await press(pages[1], "Take my seat");
  for (const page of pages) {
    await planMurder(page);
    await confirm(page, "Commit the murder");
    await think();
  }
  for (let match = await host.call("match", { id }); !match.outcome; match = await host.call("match", { id })) {
    const seat = match.seats.findIndex(({ waiting }) => waiting);
    const [page, player] = [pages[seat], [host, guest][seat]];
    const { prompt } = await player.call("match", { id });
    if (prompt.kind === "INVESTIGATE") await placeDiceAndAsk(page);
    else await (prompt.kind === "RESOLVE" ? press(page, "Keep investigating") : confirm(page, "Make no guess"));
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
  expect(proxy.count(/check$/)).toBe(0);
  expect(requests).toBeLessThanOrEqual(150);
});

it("puts a first-time visitor before a bot in one press, and lets them play by keyboard alone", async () => {
  const player = await site.signIn();
  await site.seed("keyboard");
  const page = await site.open("/", player);
  const use = async (control, key = "Enter") => {
    await tabTo(page, control);
    await page.keyboard.press(key);
  };
  await use(button(page, "Play Berwick against a bot"));
  await use(slot(page, "Path"));
  await use(spot(page, "room:Porch"), "Space");
  await use(button(page, "Commit the murder"));
  await use(button(page.getByRole("dialog"), "Commit the murder"));
  await use(button(page, "Turn a die…"));
  for (const index of [2, 0]) await use(dice(page).nth(index));
  await use(page.getByRole("radio").first(), "ArrowRight");
  await use(button(page, "Turn the die"));
  await expect.poll(() => dice(page).count()).toBe(2);
  await use(dice(page).first());
  await use(page.getByRole("button", { name: /^Study .*Weapons: Marble bust.* Emily's and Quinton's Open doors: / }));
  await use(button(page, "Ask"));
  if (await page.getByRole("dialog").isVisible()) await use(button(page.getByRole("dialog"), "Ask"));
  await sees(page.locator(".news"), "Evidence in the Study");
  await use(button(page, "Keep investigating"));
  await sees(page, "Round 2 of 30");

  await use(page.getByRole("tab", { name: "Mansion" }), "ArrowLeft");
  await sees(page.locator(".murder"), /^Porch → /);
  await use(page.getByRole("tab", { name: "My murder" }), "ArrowRight");
  await sees(page, /solutions fit all that you know/);
  await auditPage(page, "notebook");
});

it("plants the clues and places the innocent, and keeps the plan through a lost connection", async () => {
  const { id, players } = await site.startMatch();
  const page = await site.open(`/matches/${id}`, players[0]);
  await planMurder(page);
  await slot(page, "Alibis").click();
  await page
    .getByRole("group", { name: "Emily Eckhart" })
    .getByLabel("Alibi", { exact: true })
    .selectOption("Vestibule");
  await auditPage(page, "berwick-innocents");
  await slot(page, "Decoys").click();
  for (const box of ["evidence:1", "testimony:4:D", "evidence:2"]) await spot(page, box).click();
  await page.context().setOffline(true);
  // The first tap after a pick is not swallowed.
  await confirm(page, "Commit the murder");
  await sees(bar(page).getByRole("alert"), "The server cannot be reached");
  await auditPage(page, "berwick-offline");

  await page.context().setOffline(false);
  await confirm(page, "Commit the murder");
  await sees(page, "Waiting for");
  expect((await players[0].see()).view.mastermind.murder).toMatchObject({
    weapon: 1,
    falseEvidence: expect.arrayContaining([1, 2]),
    falseTestimonies: expect.arrayContaining([{ motive: 4, witness: "D" }]),
    alibis: expect.arrayContaining([{ suspect: "E", room: "Vestibule" }]),
  });
});

it("takes a bonus query, and settles a tie by the path, on a board with no floor plan", async () => {
  const { grid: _, ...board } = JSON.parse(readFileSync("functions/games/berwick/board/board.json", "utf8"));
  board.rooms = board.rooms.map(({ name, kind }) => ({ name, kind }));
  board.connections = board.connections.map(({ id, rooms }) => ({ id, rooms }));
  const { id, players } = await startInvestigating(site, { board });
  const [me, rival] = players;
  await inTurn([me, "ask nothing"], [rival, "ask nothing"], [rival, "accuse D 1 1"], [me, "continue"]);

  const page = await site.open(`/matches/${id}`, me);
  await sees(page, "earns you one query");
  for (const index of [0, 2]) await placeDie(page, index);
  expect(await page.locator(".slot.filled").count()).toBe(1);
  await auditPage(page, "berwick-bonus");
  await expectOneScreen(page);
  await press(page, "Ask");
  await press(page, "Accuse…");
  await nameCrime(page, 1, 1);
  await confirm(page, "Accuse");
  await sees(page, /You accused Desmond Duncan.*: wrong/);

  await inTurn([me, "ask nothing"], [rival, "ask nothing"], [rival, "accuse Y 15 7"], [me, "accuse Y 15 7"]);
  await rival.play("path 1");
  await sees(page, "Whoever names the killer's path wins");
  await openTab(page, "Mansion");
  await tracePath(page);
  await confirm(page, "Name this path");
  await sees(page, "You win.");
});

it("shows what each spot would reveal, and then the answers, first and on the sheet, against a bot", async () => {
  const player = await site.signIn();
  const options = { firstInvestigator: 0 };
  await site.seed("answers");
  const { id, prompt } = await player.call("createMatch", { game: "berwick", opponents: [{ bot: "WEAK" }], options });
  await player.call("makeMove", { id, prompt: prompt.id, text: "murder random" });
  await site.settle();
  await player.call("makeMove", {
    id,
    prompt: (await player.call("match", { id })).prompt.id,
    text: "discard 3 set 1 testimonies",
  });

  const page = await site.open(`/matches/${id}`, player);
  await dice(page).first().click();
  await spot(page, "suspect:D").click();
  await sees(spot(page, "suspect:E"), "Would open 3 boxes");
  await spot(page, "suspect:E").click();
  const boxes = ["testimony:1:E", "testimony:3:E", "testimony:4:D"];
  const spotsOf = (selector) => page.locator(selector).evaluateAll((all) => all.map(({ dataset }) => dataset.spot));
  expect(await spotsOf(".clue-box.picked")).toEqual(boxes);
  await placeDie(page, 1);
  await press(page, "Ask");
  await button(page, "Keep investigating").waitFor();

  const first = page.locator(".news li").first();
  expect(await first.textContent()).toMatch(/^Desmond and Emily testify:.*Ancestral affront.*Profitable kidnapping/);
  expect((await first.boundingBox()).y).toBeGreaterThan(0);
  await openTab(page, "Suspects");
  expect(await spotsOf(".testimony.fresh")).toEqual(expect.arrayContaining(boxes));
  const { testimonies } = (await player.call("match", { id })).view.investigator.findings;
  for (const { motive, witness, given } of testimonies)
    expect(await spot(page, `testimony:${motive}:${witness}`).getByRole("img").getAttribute("aria-label")).toBe(
      given ? "yes" : "no",
    );
  expect(await unpicked(page).count()).toBe(0);
});

it("fits on one screen while planning, late in a match and at its end", async () => {
  const { id, players } = await site.startMatch({
    options: { firstInvestigator: 0, maxRounds: 9 },
    seed: "one screen",
  });
  const page = await site.open(`/matches/${id}`, players[0]);
  await planMurder(page);
  await expectOneScreen(page);
  const playUntil = async (isDone) => {
    while (!isDone(await players[0].see()))
      for (const player of players.toReversed()) if ((await player.see()).prompt) await player.play();
  };
  await playUntil(({ view }) => view.round === 8 && view.wanted === "INVESTIGATE");
  await page.reload();
  await placeDie(page, 0);
  await auditPage(page, "berwick-late");
  await expectOneScreen(page);
  await openTab(page, "My murder");
  for (const part of [1, 2, 3, 4]) {
    await page.getByLabel("Your murder of").selectOption({ index: part });
    expect(await page.evaluate(() => document.documentElement.scrollHeight / innerHeight)).toBeLessThanOrEqual(2);
    await auditPage(page, `berwick-${part}`);
  }
  await playUntil(({ outcome }) => outcome);
  await page.reload();
  await sees(page, "Who could have known");
  await expectOneScreen(page);
});
