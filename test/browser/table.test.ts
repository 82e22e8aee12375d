import { expect, it } from "vitest";
import { playOn } from "../support/client.ts";
import {
  button,
  confirm,
  dice,
  inTurn,
  MURDER,
  placeDiceAndAsk,
  planMurder,
  spot,
  startInvestigating,
} from "./berwick-support.ts";
import { auditPage, bar, openTab, press, sees, sharedSite } from "./support.ts";

const site = sharedSite();

const news = (page) => page.locator(".news");
const pencil = (page, name) => page.getByRole("button", { name: `Pencil mark on ${name}:` });
const markOn = async (page, name) => (await pencil(page, name).getAttribute("aria-label")).split(": ")[1];
const returnTo = (page) => page.evaluate(() => dispatchEvent(new Event("focus")));

it("takes how far a player has read, of events and of talk, to their other device", async () => {
  const { id, players } = await startInvestigating(site);
  const [me, rival] = players;
  await inTurn([me, "discard 3 set 1 evidence"], [me, "ask evidence Study"]);
  await rival.call("say", { id, text: "Good hunting" });
  const phone = await site.open(`/matches/${id}`, me);
  await sees(news(phone), "Evidence in the Study");
  await phone.getByRole("tab", { name: "More 1 new" }).click();
  await sees(phone, "Good hunting");
  await expect.poll(() => me.call("matchAnnotations", { id })).toMatchObject({ talkRead: 1 });

  // This comes to the phone while nobody is looking at it.
  await rival.play("ask nothing");
  await sees(news(phone), "asked nothing");
  const laptop = await site.open(`/matches/${id}`, me);
  await sees(news(laptop), "Since your last visit");
  expect(await news(laptop).getByRole("listitem").allTextContents()).toEqual([`${rival.name} asked nothing.`]);
  expect(await laptop.locator(".unread, .fresh").count()).toBe(0);

  await laptop.reload();
  await sees(news(laptop), "asked nothing");
  const events = await me.call("matchEvents", { id });
  await expect.poll(async () => (await me.call("matchAnnotations", { id })).eventsRead).toBe(events.items.length);
  await sees(news(await site.open(`/matches/${id}`, me)), "Nothing new");
});

it("keeps pencil marks private, in rated play, across devices and a lost connection", async () => {
  const { id, players } = await startInvestigating(site, { rated: true });
  const [me, rival] = players;
  const open = async (player) => {
    const page = await site.open(`/matches/${id}`, player);
    await openTab(page, "Suspects");
    return page;
  };
  const [phone, laptop] = [await open(me), await open(me)];
  const saved = async () =>
    Object.fromEntries((await me.call("matchAnnotations", { id })).pencil.map(({ subject, mark }) => [subject, mark]));

  await phone.context().setOffline(true);
  await pencil(phone, "Desmond Duncan").click();
  for (const _ of [1, 2]) await pencil(laptop, "Wounded heart").click();
  await expect.poll(saved).toEqual({ "motive:9": "SUSPECTED" });
  await phone.context().setOffline(false);
  await expect.poll(saved).toEqual({ "motive:9": "SUSPECTED", "suspect:D": "RULED_OUT" });
  await expect.poll(() => markOn(phone, "Wounded heart")).toBe("suspected");
  await returnTo(laptop);
  await expect.poll(() => markOn(laptop, "Desmond Duncan")).toBe("ruled out");
  await auditPage(laptop, "pencil");

  await pencil(laptop, "Wounded heart").click();
  await expect.poll(saved).toEqual({ "suspect:D": "RULED_OUT" });
  expect(await markOn(await open(rival), "Desmond Duncan")).toBe("none");
  expect(await phone.locator(".ruled-out").count()).toBe(0);
});

it.each([0, 300])(
  "keeps the sheet where it is, scrolled by %i px, as news and a new question arrive",
  async (scroll) => {
    const { id, players } = await startInvestigating(site);
    const [me, rival] = players;
    await me.play();
    const page = await site.open(`/matches/${id}`, me);
    await openTab(page, "Suspects");
    await page.evaluate((top) => scrollTo(0, top), scroll);
    const top = async () => (await spot(page, "suspect:E").boundingBox()).y;
    const before = await top();
    for (const [player, move, told] of [
      [rival, undefined, /searched|testimonies from|interrogated|drew|asked/],
      [rival, "accuse D 1 1", "Will you accuse now?"],
      [me, "continue", /accused Desmond.*wrong/],
    ]) {
      await player.play(move);
      await sees(page, told);
      expect(Math.abs((await top()) - before)).toBeLessThan(1);
    }
  },
);

it("leaves the dice and the button where they are as dice are picked up and placed", async () => {
  const { id, players } = await startInvestigating(site);
  await players[0].play("discard 3 set 1 interrogation");
  const page = await site.open(`/matches/${id}`, players[0]);
  const places = () => Promise.all([dice(page).first(), button(page, "Ask")].map((each) => each.boundingBox()));
  const before = await places();
  for (const control of [dice(page).first(), spot(page, "suspect:D"), spot(page, "suspect:Z"), dice(page).last()]) {
    await control.click();
    expect(await places()).toEqual(before);
  }
});

it("offers the next match after a move, and counts those that wait in the title", async () => {
  const { id, players } = await startInvestigating(site);
  const [me, rival] = players;
  const other = await rival.call("createMatch", { game: "berwick", opponents: [{ player: me.id }] });
  await site.settle();
  const page = await site.open(`/matches/${id}`, me);
  await expect.poll(() => page.title()).toBe("(2) The Berwick Cases · Poisonpen");
  await placeDiceAndAsk(page);
  await expect.poll(() => page.title()).toBe("(1) The Berwick Cases · Poisonpen");
  await bar(page).getByRole("link", { name: "Next match" }).click();
  await page.waitForURL(`**/matches/${other.id}`);
});

it("gives hints in a first match, one at a time, and none once the game has been played", async () => {
  const { id, players } = await site.startMatch();
  const [me, rival] = players;
  const page = await site.open(`/matches/${id}`, me);
  await sees(page.getByRole("note"), "There are two victims");
  await press(page, "Got it");
  await page.reload();
  await button(page, "Leave it all to chance").waitFor();
  expect(await page.getByRole("note").count()).toBe(0);
  await expect.poll(async () => (await me.call("matchAnnotations", { id })).opened).toHaveLength(1);
  const laptop = await site.open(`/matches/${id}`, me);
  await button(laptop, "Leave it all to chance").waitFor();
  expect(await laptop.getByRole("note").count()).toBe(0);
  await page.getByRole("link", { name: "Rules" }).click();
  await sees(page, "In this match");
  await page.goBack();
  await button(page, "Leave it all to chance").waitFor();

  await me.play("resign");
  const again = await me.call("createMatch", { game: "berwick", opponents: [{ player: rival.id }] });
  await rival.call("joinMatch", { id: again.id });
  await site.settle();
  const later = await site.open(`/matches/${again.id}`, me);
  await openTab(later, "Match");
  expect(await later.getByRole("note").count()).toBe(0);
  await later.getByLabel("Show hints").check();
  await sees(later.getByRole("note"), "There are two victims");
});

it("has no request refused while a murder is planned", async () => {
  const { id, players } = await site.startMatch();
  const refused = [];
  const prepare = (page) => page.on("response", (response) => response.status() >= 400 && refused.push(response.url()));
  const page = await site.open(`/matches/${id}`, players[0], { prepare });
  await planMurder(page);
  await players[1].play(MURDER);
  await sees(news(page), "has planned");
  await confirm(page, "Commit the murder");
  await sees(page, "Round 1");
  expect(refused).toEqual([]);
});

it("replays in words, from either side, and stays at its move through a reload", async () => {
  const { id, players } = await startInvestigating(site, { maxRounds: 2 });
  await inTurn([players[0], "discard 3 set 1 evidence"], [players[0], "ask evidence Study"]);
  await playOn(players);
  const { moves } = await players[0].call("matchExport", { id });
  const page = await site.open(`/matches/${id}/replay`, players[0]);
  for (const [index, { text }] of moves.entries()) {
    await press(page, "Forward");
    await sees(page, `Move ${index + 1} of ${moves.length}`);
    expect(await news(page).textContent()).not.toContain(text);
    expect(await news(page).getByRole("listitem").count(), text).toBeGreaterThan(0);
  }
  await page.getByRole("slider").fill("4");
  await sees(news(page), "Evidence in the Study");
  await page.getByLabel("As seen by").selectOption(players[1].name);
  await page.reload();
  await sees(page, `Move 4 of ${moves.length}`);
  await sees(news(page), `${players[0].name} searched the Study.`);
  await page.getByLabel("Berenice's wing").waitFor();
  await auditPage(page, "replay");
});

it("clips and breaks no word of the sheet at 320 px", async () => {
  const { id, players } = await startInvestigating(site);
  const page = await site.open(`/matches/${id}`, players[0]);
  await page.setViewportSize({ width: 320, height: 640 });
  for (const tab of ["Mansion", "Suspects", "Weapons"]) {
    await openTab(page, tab);
    const damaged = await page.evaluate(() => {
      const found = [];
      for (const holder of document.querySelectorAll(".spot, .slot, [role=tab]")) {
        const edges = holder.getBoundingClientRect();
        const texts = document.createTreeWalker(holder, NodeFilter.SHOW_TEXT);
        for (let text = texts.nextNode(); text; text = texts.nextNode()) {
          if (text.parentElement.closest(".unseen")) continue;
          for (const { 0: word, index } of text.data.matchAll(/\w+/g)) {
            const range = new Range();
            range.setStart(text, index);
            range.setEnd(text, index + word.length);
            const [{ left, right }, ...more] = range.getClientRects();
            if (more.length > 0 || left < edges.left - 0.5 || right > edges.right + 0.5) found.push(word);
          }
        }
      }
      return found;
    });
    expect(damaged, tab).toEqual([]);
  }
});

it("goes back to the first tab before Back leaves the match", async () => {
  const { id, players } = await startInvestigating(site);
  const page = await site.open("/", players[0]);
  const enter = () => page.locator(`a[href$="${id}"]`).click();
  await enter();
  for (const tab of ["Weapons", "Suspects"]) await openTab(page, tab);
  await page.goBack();
  await page.getByRole("tab", { name: "Mansion", selected: true }).waitFor();
  await page.goBack();
  await enter();
  for (const tab of ["Weapons", "Mansion"]) await openTab(page, tab);
  await page.goBack();
  await sees(page, "My matches");
});

it("offers a match that came to wait during the turn, and one that comes while the player stays on", async () => {
  const { id, players } = await startInvestigating(site);
  const [me, rival] = players;
  const invite = () => rival.call("createMatch", { game: "berwick", opponents: [{ player: me.id }] }).then(site.settle);
  const page = await site.open(`/matches/${id}`, me);
  await button(page, "Ask").waitFor();
  await invite();
  await placeDiceAndAsk(page);
  await sees(page, "Waiting for");
  expect(await bar(page).getByRole("link").textContent()).toBe("Next match (1 waiting)");
  await invite();
  await sees(page, "Next match (2 waiting)");
  expect(await page.title()).toMatch(/^\(2\)/);
});

it("does not scroll the sheet when another die is picked up for the same section", async () => {
  const { id, players } = await startInvestigating(site);
  await players[0].play("discard 3 set 1 interrogation");
  const page = await site.open(`/matches/${id}`, players[0]);
  await dice(page).first().click();
  await spot(page, "suspect:Z").click();
  const before = await spot(page, "suspect:Z").boundingBox();
  await dice(page).first().click();
  expect(await spot(page, "suspect:Z").boundingBox()).toEqual(before);
});

it("tells a screen reader which room is which, one to a line", async () => {
  const { id, players } = await startInvestigating(site);
  const page = await site.open(`/matches/${id}`, players[0]);
  const rooms = page.getByRole("figure", { name: "Beatrice's wing" }).getByRole("listitem");
  await spot(page, "room:Porch").waitFor();
  const namesOf = async (kind) =>
    (await rooms.filter({ hasText: kind }).locator("b").allTextContents()).map((name) => name.trim());
  expect(await namesOf("A starting room.")).toEqual(["Guest house", "Porch", "Tea room", "Vestibule"]);
  expect(await namesOf("The body lies here.")).toEqual(["Bedroom"]);
});
