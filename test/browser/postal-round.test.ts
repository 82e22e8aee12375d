import { expect, it } from "vitest";
import { playOn } from "../support/client.ts";
import { followMenu } from "./menu.ts";
import { auditPage, MARKUP, press, sees, sharedSite } from "./support.ts";

const site = sharedSite();

const lineOf = (page, id) => page.locator(`.link-list a[href$="${id}"]`);
const countIn = (page) => expect.poll(async () => /^\((\d+)\) /.exec(await page.title())?.[1] ?? "none");
const setHidden = (page, value) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, value);

async function invite(host, guest, more = {}) {
  const { id } = await host.call("createMatch", { game: "berwick", opponents: [{ player: guest.id }], ...more });
  await site.settle();
  return id;
}

it("counts the waiting matches in the title of every screen, and an answer costs no read of the list", async () => {
  const [me, host] = [await site.signIn(), await site.signIn()];
  const [first] = [await invite(host, me), await invite(host, me)];
  const reads = [];
  const prepare = (page) =>
    page.on("request", (request) => /waiting=true|visit/.test(request.url()) && reads.push(request));
  const page = await site.open(`/matches/${first}`, me, { prepare });
  await countIn(page).toBe("2");
  const other = await page.context().newPage();
  await other.goto(`${site.url()}/#/settings`);
  await countIn(other).toBe("2");

  await press(page, "Decline");
  await press(page.getByRole("dialog"), "Decline");
  for (const each of [page, other]) await countIn(each).toBe("1");
  await followMenu(page, "Leaderboard");
  await expect.poll(() => page.title()).toBe("(1) Leaderboard · Poisonpen");
  // The list came with the match.
  expect(reads.map((read) => new URL(read.url()).pathname)).toEqual([`/v1/matches/${first}/visit`]);
});

it("leads from a move to the most urgent other match, until none is left", async () => {
  const [me, rival] = [await site.signIn(), await site.signIn()];
  const ids = [];
  for (const perTurn of ["P7D", "PT5H", "P3D"]) ids.push(await invite(rival, me, { clock: { perTurn } }));
  for (const id of ids) await me.call("joinMatch", { id });
  await site.settle();
  const page = await site.open(`/matches/${ids[0]}`, me);
  const next = page.getByRole("link", { name: /^Next match/ });
  async function move(id) {
    await page.waitForURL(`**/${id}`);
    const { prompt } = await me.call("match", { id });
    await me.call("makeMove", { id, prompt: prompt.id, text: prompt.example });
  }

  for (const [index, id] of ids.entries()) {
    const left = ids.length - index - 1;
    await move(id);
    await countIn(page).toBe(`${left || "none"}`);
    if (left === 0) break;
    expect(await next.textContent()).toBe(`Next match (${left} waiting)`);
    await next.click();
  }
  expect(await next.count()).toBe(0);
});

it("brings the count up to date in a background tab, and at once on returning to it", async () => {
  const [me, host] = [await site.signIn(), await site.signIn()];
  const first = await invite(host, me);
  const page = await site.open("/how-to-play", me, { prepare: (each) => each.clock.install() });
  await countIn(page).toBe("1");
  await setHidden(page, true);
  const second = await invite(host, me);
  await page.clock.fastForward("06:00");
  await countIn(page).toBe("2");

  for (const id of [first, second]) await me.call("declineMatch", { id });
  await site.settle();
  await page.clock.fastForward("00:30");
  await setHidden(page, false);
  await countIn(page).toBe("none");
});

it("tells won, lost, drawn, unsolved and scored matches apart on the home page", async () => {
  const [me, rival] = [await site.signIn(), await site.signIn({ name: MARKUP })];
  const at = (id, ...players) => players.map((player) => ({ ...player, see: () => player.call("match", { id }) }));
  const ids = [];
  for (const loser of [rival, me, undefined]) {
    const id = await invite(rival, me, { options: { maxRounds: 1 } });
    await me.call("joinMatch", { id });
    await (loser ? loser.call("makeMove", { id, text: "resign" }) : playOn(at(id, rival, me)));
    ids.push(id);
  }
  const adjourned = (await me.call("createMatch", { game: "walton" })).id;
  await me.call("makeMove", { id: adjourned, text: "adjourn" });
  const scored = (await me.call("createMatch", { game: "suspects", options: { pack: "practice" } })).id;
  await me.call("makeMove", { id: scored, text: "answer 1 Miss Miller" });
  await playOn(at(scored, me));
  await site.settle();

  const page = await site.open("/", me);
  const stamps = await Promise.all(
    [...ids, adjourned, scored].map((id) => lineOf(page, id).locator(".stamp").textContent()),
  );
  expect(stamps).toEqual(["Won", "Lost", "Drawn", "Unsolved", "Partly solved"]);
  await sees(lineOf(page, scored), "You scored 5 points.");
  await auditPage(page, "home-results");
});

it("shows whom a player can claim against, why an invitation ended, and the address that they typed", async () => {
  const [me, rival] = [await site.signIn(), await site.signIn({ name: "Rita" })];
  const typo = "a.rather.long.address@exmaple.org";
  const { id: lapsed } = await me.call("createMatch", { game: "berwick", opponents: [{ email: typo }] });
  const page = await site.open(`/matches/${lapsed}`, me);
  await sees(page, `The invitation is for ${typo}.`);
  await auditPage(page, "invitation-sent");

  const [late, bothLate, declined, cancelled] = [
    await invite(me, rival),
    await invite(me, rival),
    await invite(me, rival),
    await invite(rival, me),
  ];
  for (const id of [late, bothLate]) await rival.call("joinMatch", { id });
  await me.call("makeMove", {
    id: late,
    prompt: (await me.call("match", { id: late })).prompt.id,
    text: "murder random",
  });
  await rival.call("declineMatch", { id: declined });
  await rival.call("cancelMatch", { id: cancelled });
  await site.advance("P15D");

  await followMenu(page, "Matches");
  await sees(lineOf(page.getByRole("region", { name: "A rival is out of time" }), late), "Claimable");
  await sees(lineOf(page, late), "Rita is out of time.");
  await sees(lineOf(page, bothLate), "Your move");
  await sees(lineOf(page, lapsed), `${typo} never answered.`);
  await sees(lineOf(page, declined), "Rita declined.");
  await sees(lineOf(page, cancelled), "Rita called it off.");
  await auditPage(page, "home-endings");
  await lineOf(page, lapsed).click();
  await sees(page.getByRole("region", { name: "Called off" }), "never answered.");
});

it("leads from an invitation to the rules of its match, and from How to play to the general ones", async () => {
  const [me, host] = [await site.signIn(), await site.signIn()];
  const id = await invite(host, me, { game: "walton", options: { level: "HARD", offers: "PARALLEL" } });
  const page = await site.open(`/matches/${id}`, me);
  await page.getByRole("link", { name: "The rules of this match" }).click();
  await sees(page, "The level is Hard.");
  await auditPage(page, "rules");
  await page.setViewportSize({ width: 320, height: 640 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);

  await page.getByRole("link", { name: "Poisonpen" }).click();
  await followMenu(page, "How to play");
  await page.getByRole("link", { name: "The full rules of Suspects" }).click();
  await sees(page, "Suspects: the rules");
});
