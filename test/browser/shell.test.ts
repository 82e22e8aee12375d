import { gzipSync } from "node:zlib";
import { expect, it } from "vitest";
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
  expect(scripts).toEqual([`${site.url()}/app.js`]);
  expect(gzipSync(await (await fetch(scripts[0])).arrayBuffer()).length).toBeLessThan(100_000);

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
  await sees(page, "It is in the subject");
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
  await press(here, "Sign out");
  await sees(here, "Your email address");
  expect(await player.problem("me")).toMatchObject({ code: "UNAUTHENTICATED" });
  await there.reload();
  await sees(there, "Your email address");
});

it("explains the games to a stranger, and keeps the theme that they choose", async () => {
  const page = await site.open("/how-to-play");
  await sees(page, "Plan a murder for your rival");
  await auditPage(page, "how-to-play");
  await press(page, "Light or dark");
  await page.reload();
  await sees(page, "Light or dark");
  expect(await page.evaluate(() => getComputedStyle(document.documentElement).colorScheme)).toBe("dark");
});
