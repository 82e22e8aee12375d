import { gzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { signOutOn } from "./menu.ts";
import { auditPage, MARKUP, press, sees, sharedSite, tabTo } from "./support.ts";

const site = sharedSite();

it("loads under 100 KB of gzipped script, and runs no other", async () => {
  const page = await site.open();
  await sees(page, "Your email address");
  const scripts = await page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .map(({ name }) => name)
      .filter((name) => name.endsWith(".js")),
  );
  expect(scripts).toEqual([`${site.url()}/app.js`, expect.stringContaining(`${site.url()}/chunks/`)]);
  const sizes = await Promise.all(scripts.map(async (url) => gzipSync(await (await fetch(url)).arrayBuffer()).length));
  expect(sizes[0] + sizes[1]).toBeLessThan(100_000);

  const policy = (await fetch(site.url())).headers.get("Content-Security-Policy");
  expect(policy).toMatch(/^default-src 'none'; script-src 'self'; /);
  expect(policy).not.toMatch(/unsafe|\*|http/);
});

it("signs in by keyboard alone, after a wrong code and a reload", async () => {
  const email = site.newAddress();
  const page = await site.open();
  await auditPage(page, "sign-in");
  await tabTo(page, page.getByLabel("Your email address"));
  await page.keyboard.type(`${email}\n`);
  await expect.poll(() => page.getByLabel("Code").evaluate((input) => input === document.activeElement)).toBe(true);
  await page.reload();

  await tabTo(page, page.getByLabel("Code"));
  await page.keyboard.type("00000000\n");
  await page
    .locator(".field", { has: page.getByLabel("Code") })
    .getByRole("alert")
    .waitFor();
  await auditPage(page, "sign-in-code");

  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.type((await site.mail(email)).at(-1).subject.slice(0, 8));
  await page.keyboard.press("Tab");
  await page.keyboard.type(`${MARKUP}\n`);
  await sees(page, `Signed in as ${MARKUP}`);
  await auditPage(page, "first-visit");
});

it("comes back to where the visitor was going when the mailed link opens in another tab", async () => {
  const email = site.newAddress();
  const first = await site.open("/new");
  await first.getByLabel("Your email address").fill(email);
  await press(first, "Mail me a code");
  await sees(first, "It is in the subject");
  const [link] = /http\S+\/#\/sign-in\/\S+/.exec((await site.mail(email)).at(-1).text);

  // A mail scanner may run the page's script, too.
  await sees(await site.open(link), "Ask for a new code");

  const second = await first.context().newPage();
  await second.goto(link);
  await press(second, "Sign in");
  for (const page of [first, second]) await page.getByRole("heading", { name: "New match" }).waitFor();
  expect(second.url()).toBe(first.url());
});

it("revokes the token on signing out, and asks for another when one has expired", async () => {
  const player = await site.signIn();
  const [here, there] = [await site.open("/", player), await site.open("/", player)];
  await signOutOn(here);
  await sees(here, "Your email address");
  expect(await player.problem("me")).toMatchObject({ code: "UNAUTHENTICATED" });
  await there.reload();
  await sees(there, "You have been signed out");
  await auditPage(there, "signed-out");
  expect(await here.getByRole("status").count()).toBe(0);
  await site.signInOn(there, player.email, "Back again");
  await signOutOn(there);
  expect(await there.getByRole("status").count()).toBe(0);
});

it("explains the games to a stranger, and keeps the theme that they choose", async () => {
  const page = await site.open("/how-to-play");
  await sees(page, "Plan a murder for your rival");
  await auditPage(page, "how-to-play");
  await press(page, "Menu");
  await press(page, "Light or dark");
  await page.reload();
  await sees(page, "Menu");
  expect(await page.evaluate(() => getComputedStyle(document.documentElement).colorScheme)).toBe("dark");
});

it("signs out while offline, leaves nothing behind, and revokes the token once it is connected", async () => {
  const { id, players } = await site.startMatch();
  const [me] = players;
  const page = await site.open("/new", me);
  await page.getByLabel("Email address or handle").fill("unsent@example.org");
  await page.context().setOffline(true);
  await signOutOn(page);
  await sees(page, "The server could not be reached");
  const stored = await page.evaluate(() => JSON.stringify(localStorage));
  for (const secret of [me.token, id, "unsent"]) expect(stored).not.toContain(secret);

  await page.context().setOffline(false);
  await expect.poll(async () => (await me.attempt("me")).problem?.code).toBe("UNAUTHENTICATED");
});

it("has a masthead of one low row at every width, whose targets are all large enough for a finger", async () => {
  const page = await site.open("/settings", await site.signIn());
  const masthead = page.getByRole("banner");
  for (const width of [1280, 1152, 768, 390, 320]) {
    await page.setViewportSize({ width, height: 640 });
    if (width === 768) await press(page, "Menu");
    expect((await masthead.boundingBox()).height).toBeLessThanOrEqual(52);
    const targets = await masthead.locator("a:visible, button:visible").all();
    const boxes = await Promise.all(targets.map((target) => target.boundingBox()));
    expect(boxes.length).toBeGreaterThanOrEqual(10);
    for (const [index, box] of boxes.entries()) {
      expect(Math.min(box.width, box.height), `${width} px`).toBeGreaterThanOrEqual(44);
      expect(box.x + box.width).toBeLessThanOrEqual(width);
      expect(await targets[index].evaluate((each) => each.scrollWidth - each.clientWidth)).toBe(0);
    }
  }
  await auditPage(page, "menu");
});

it("works the menu by keyboard, and lets a tap outside it close it and press nothing", async () => {
  const page = await site.open("/", await site.signIn());
  const [opener, lobby] = [page.getByRole("button", { name: "Menu" }), page.getByRole("link", { name: "Lobby" })];
  const { x, y } = await page.getByRole("button", { name: "Play Berwick against a bot" }).boundingBox();
  await opener.click();
  await page.mouse.click(x + 5, y + 5);
  await lobby.waitFor({ state: "hidden" });

  await page.keyboard.press("Enter");
  await tabTo(page, lobby);
  await page.keyboard.press("Escape");
  await lobby.waitFor({ state: "hidden" });
  expect(page.url()).toMatch(/#\/$/);
  await page.keyboard.press("Enter");
  await tabTo(page, lobby);
  await page.keyboard.press("Enter");
  await page.waitForURL("**/lobby");
});

it("offers a reload when a page's script cannot be had", async () => {
  const page = await site.open("/", await site.signIn());
  await sees(page, "My matches");
  await page.route("**/chunks/*", (route) => route.fulfill({ status: 404 }));
  await page.evaluate(() => location.assign("#/settings"));
  await sees(page, "This page did not load");
  await page.unrouteAll();
  await press(page, "Reload");
  await page.getByRole("heading", { name: "Settings", level: 1 }).waitFor();
});
