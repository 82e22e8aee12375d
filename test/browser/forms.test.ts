import { expect, it } from "vitest";
import { playOn } from "../support/client.ts";
import { started } from "../tournaments/club.ts";
import { auditPage, doubleTap, expand, openTab, press, sees, sharedSite, slowConnection } from "./support.ts";

const site = sharedSite();
const server = { ...site, settle: () => site.advance("PT0S") };

const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 16);
const field = (page, label) => page.getByLabel(label, { exact: true });
const button = (page, name) => page.getByRole("button", { name, exact: true });
const cup = (more) => ({ name: "Cup", game: "berwick", format: "SWISS", startsAt: `${inDays(9)}Z`, ...more });

/** Durations, timestamps, field names, ids, codes and a sentence that begins as only a field's name would. */
const JARGON = /\bPT?\d|\d{4}-\d\d-\d\d|[a-z][A-Z]|[a-z]\.[a-z]|[\da-f]{16}|[A-Z_]{5}|^[a-z]/;

async function refusalOf(page, submit, entries) {
  for (const [label, value] of Object.entries(entries)) {
    const control = field(page, label);
    if (value === true) await control.check();
    else if (await control.evaluate(({ tagName }) => tagName === "SELECT")) await control.selectOption(value);
    else await control.fill(value);
  }
  const form = page.locator("form", { has: button(page, submit) }).last();
  await press(form, submit);
  const text = await form.getByRole("alert").textContent();
  expect(text).not.toMatch(JARGON);
  return text;
}

it("refuses a new match or tournament in a player's words, naming the field as the form does", async () => {
  const page = await site.open("/new", await site.signIn());
  await expand(page, "Rules");
  const match = (entries) => refusalOf(page, "Open the case", entries);
  expect(await match({ Who: "A weak bot", "Most rounds": "0" })).toMatch(
    /^“Most rounds” must be a whole number from 1/,
  );
  expect(await match({ "Most rounds": "99999999999" })).toBe("“Most rounds” is too large a number.");

  await page.goto(`${site.url()}/#/tournaments/new`);
  await expand(page, "Who may enter");
  const tournament = (entries) => refusalOf(page, "Create the tournament", entries);
  expect(await tournament({ Name: "Cup", Starts: inDays(-2) })).toMatch(
    /^“Starts” must be later than now, which is \w/,
  );
  expect(await tournament({ Starts: inDays(3), "Most entrants": "1" })).toMatch(/^“Most entrants” must/);
  expect(await tournament({ "Most entrants": "", Name: "x".repeat(999) })).toMatch(/^“Name” is limited/);
  expect(await tournament({ Name: "Cup", Format: "Groups, then a knockout", Groups: "0" })).toMatch(/groups/i);
  expect(await tournament({ Groups: "2", "How many go on from each": "0" })).toMatch(/^“How many go on/);
  await page.getByLabel("Anyone with the link may enter").check();
  expect(await tournament({ Format: "Round robin", "Entry closes": inDays(5) })).toContain("“Round robin”");
  expect(await tournament({ "Entry closes": "", "Rounds open at a time": "0" })).toMatch(/^“Rounds open at a time”/);
  expect(await tournament({ "Later rounds open": "On dates that I give", "Round 2 opens": inDays(1) })).toMatch(
    /order/,
  );
  await page.getByRole("radio", { name: "The Walton Case" }).check();
  expect(await tournament({ "Round 2 opens": inDays(9), "Players at a table": "40" })).toMatch(/table/);
  await auditPage(page, "refusal");
});

it("refuses settings in a player's words", async () => {
  const me = await site.signIn();
  const page = await site.open("/settings", me);
  expect(await refusalOf(page, "Save", { Handle: "!" })).toMatch(/^Handle must/);
  expect(await refusalOf(page, "Save", { Handle: "", Name: "x".repeat(99) })).toMatch(/^Name is limited/);
  await openTab(page, "Access");
  expect(await refusalOf(page, "Make a token", { "What it is for": "x".repeat(999) })).toMatch(/^“What it is for”/);
  await openTab(page, "Notices");
  await page.getByLabel("Quiet hours").check();
  expect(await refusalOf(page, "Save", { From: "07:00" })).toMatch(/start and end/);

  await openTab(page, "Vacation");
  await sees(page, "You have 30 days left");
  await me.call("startVacation", { length: "P10D" });
  await site.advance("PT50H3.2S");
  await me.call("endVacation");
  expect(await refusalOf(page, "Stop my clocks", { "Days away": "30" })).toMatch(/^You have 27 days, 21 hours/);
});

it("opens a folded section whose field keeps the form from being sent", async () => {
  const page = await site.open("/new", await site.signIn());
  await field(page, "Who").selectOption("A weak bot");
  await expand(page, "Rules");
  await field(page, "Most rounds").fill("1.5");
  await page.locator("summary", { hasText: "Rules" }).click();
  await press(page, "Open the case");
  await field(page, "Most rounds").waitFor();
});

it("takes the first tap after a pick from a list, and lets the arrow keys pass an option by", async () => {
  const organiser = await site.signIn();
  const page = await site.open("/tournaments/new", organiser);
  await field(page, "Name").fill("Cup");
  await field(page, "Starts").fill(inDays(9));
  const list = page.getByLabel("Tie-breaks in order");
  await list.focus();
  for (const key of ["ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await button(page, "Remove Buchholz").waitFor();
  await list.focus();
  await list.selectOption("Head to head");

  await button(page, "Create the tournament").scrollIntoViewIfNeeded();
  const { x, y } = await button(page, "Create the tournament").boundingBox();
  await page.mouse.click(x + 8, y + 8, { delay: 80 });
  await page.getByRole("heading", { name: "Cup" }).waitFor();
  const { tiebreaks } = await organiser.call("tournament", { id: page.url().split("/").at(-1) });
  expect(tiebreaks).toEqual(["BUCHHOLZ", "HEAD_TO_HEAD"]);
});

it("keeps what was entered for a game or format while another is looked at", async () => {
  const page = await site.open("/new", await site.signIn());
  const pick = (name) => page.getByRole("radio", { name }).check();
  await pick("The Walton Case");
  await field(page, "Level").selectOption("Hard");
  await press(page, "Add a player");
  await page.getByLabel("Email address or handle").last().fill("third@example.org");
  await pick("The Berwick Cases");
  await pick("The Walton Case");
  expect(await page.getByLabel("Email address or handle").last().inputValue()).toBe("third@example.org");
  expect(await field(page, "Level").locator(":checked").textContent()).toBe("Hard");

  await page.goto(`${site.url()}/#/tournaments/new`);
  await field(page, "Rounds").fill("7");
  await field(page, "Format").selectOption("Knockout");
  await pick("Suspects");
  await pick("The Berwick Cases");
  expect(await field(page, "Rounds").inputValue()).toBe("7");
});

it("offers no rating against a bot, and no more vacation than is left", async () => {
  const me = await site.signIn();
  const page = await site.open("/new", me);
  await expand(page, "Ratings and onlookers");
  await page.getByRole("checkbox", { name: "Rated" }).check();
  await field(page, "Who").selectOption("A weak bot");
  expect(await page.getByRole("checkbox", { name: "Rated" }).count()).toBe(0);
  await press(page, "Open the case");
  await page.waitForURL("**/matches/*");

  await me.call("startVacation", { length: "P27D" });
  await site.advance("P28D");
  await page.goto(`${site.url()}/#/settings`);
  await openTab(page, "Vacation");
  expect([await field(page, "Days away").inputValue(), await field(page, "Days away").getAttribute("max")]).toEqual([
    "3",
    "3",
  ]);
});

it.each([120, 300])("does not let a second tap after %i ms undo the first", async (gapMs) => {
  const me = await site.signIn();
  const page = await site.open("/settings", me);
  await openTab(page, "Vacation");
  await slowConnection(page, 40);
  const sent = [];
  page.on("request", (request) => request.method() === "GET" || sent.push(request.method()));
  await press(page, "Stop my clocks");
  await doubleTap(page, button(page, "Come back now"), gapMs);
  await sees(page, "Days away");
  await doubleTap(page, button(page, "Stop my clocks"), gapMs);
  await button(page, "Come back now").click({ trial: true });
  expect(sent).toHaveLength(3);
});

it("keeps an organiser's place and focus when they overrule a mark, and a second tap does not undo it", async () => {
  const event = await started(server, 1, { game: "suspects", format: "SHARED_CASE", options: { pack: "practice" } });
  const seats = event.seatsAt((await event.pairings())[0]);
  for (const question of [1, 2, 3]) await seats[0].play(`answer ${question} "the gasworks"`);
  await playOn(seats);
  await server.settle();
  const page = await site.open(`/tournaments/${event.id}`, event.organiser);
  await page.setViewportSize({ width: 320, height: 400 });
  await openTab(page, "Rounds");
  await press(page, "Marks");
  const last = page.getByRole("dialog").locator(".clue").last();
  await button(last, "Count as right").click({ trial: true });
  const { y } = await last.boundingBox();
  await doubleTap(page, button(last, "Count as right"), 250);
  await sees(last, "Right, overruled");
  expect((await last.boundingBox()).y).toBeCloseTo(y, -1);

  await button(last, "Count as wrong").press("Enter");
  await sees(last, /^Wrong/);
  expect(await page.evaluate(() => document.activeElement.textContent)).toBe("Count as wrong");
});

it("asks before stopping a calendar, sending an announcement or declining, and does nothing on going back", async () => {
  const [organiser, guest] = [await site.signIn(), await site.signIn()];
  const { id } = await organiser.call("createTournament", cup({ startsAt: `${inDays(99)}Z` }));
  await organiser.call("importRoster", { id, roster: guest.email });
  await organiser.call("addOrganiser", { id, player: guest.id });
  await organiser.call("createCalendar");
  const [desk, invitation] = [
    await site.open(`/tournaments/${id}`, organiser),
    await site.open(`/tournaments/${id}`, guest),
  ];
  const sent = [];
  for (const page of [desk, invitation])
    page.on("request", (request) => request.method() === "GET" || sent.push(request.url()));
  async function backOut(page, name) {
    await press(page, name);
    await press(page.getByRole("dialog"), "Go back");
  }
  for (const name of ["Decline", "No, thank you"]) await backOut(invitation, name);
  await openTab(desk, "Desk");
  for (const name of ["Send to all", "Start now"]) expect(await button(desk, name).isDisabled()).toBe(true);
  await field(desk, "Announcement").fill("Tea is at four.");
  await backOut(desk, "Send to all");
  await desk.goto(`${site.url()}/#/settings`);
  await openTab(desk, "Notices");
  await backOut(desk, "Stop it");
  expect(sent).toEqual([]);
});

it("offers neither entry nor check-in before it opens", async () => {
  const [organiser, player] = [await site.signIn(), await site.signIn()];
  const create = (registration) =>
    organiser.call("createTournament", cup({ startsAt: `${inDays(99)}Z`, registration }));
  const page = await site.open(`/tournaments/${(await create({ open: true, opensAt: inDays(90) })).id}`, player);
  await sees(page, "Entry opens on");
  expect(await button(page, "Enter").count()).toBe(0);

  await page.goto(`${site.url()}/#/tournaments/${(await create({ open: true, checkIn: "P1D" })).id}`);
  await press(page, "Enter");
  await sees(page, "It is too early.");
  expect(await button(page, "Check in").isDisabled()).toBe(true);
});

it("takes someone who opens an invitation under another account to the right one, and back to the match", async () => {
  const [host, other, email] = [await site.signIn(), await site.signIn({ name: "At work" }), site.newAddress()];
  const { id } = await host.call("createMatch", { game: "berwick", opponents: [{ email }] });
  const event = await host.call("createTournament", cup({ startsAt: `${inDays(99)}Z` }));
  const page = await site.open(`/tournaments/${event.id}`, other);
  await sees(page, "If you were invited at another address");
  await page.goto(`${site.url()}/#/matches/${id}`);
  await sees(page, "You have no seat in this match.");
  expect(await page.getByRole("main").textContent()).not.toContain(id);
  await auditPage(page, "not-invited");
  await press(page, "Sign in with another address");
  await press(page.getByRole("dialog"), "Sign in with another address");
  await site.signInOn(page, email, "At home");
  await sees(page, "Will you play?");
});

it("links a name only where its profile can be read, and explains a profile that has gone", async () => {
  const event = await started(server, 3, { startsAt: `${inDays(99)}Z` });
  const [gone] = event.players;
  await gone.call("deleteMe");
  await server.settle();
  const linksSeenBy = async (reader) => {
    const page = await site.open(`/tournaments/${event.id}`, reader);
    await sees(page.getByRole("table"), "Former player");
    return [page, await page.getByRole("table").getByRole("link").count()];
  };
  expect((await linksSeenBy(undefined))[1]).toBe(0);
  const [page, links] = await linksSeenBy(await site.signIn());
  expect(links).toBe(2);

  await page.goto(`${site.url()}/#/players/${gone.id}`);
  await sees(page, "This player has deleted their account");
  await page.getByRole("link", { name: "Go to your matches" }).click();
  await sees(page, "My matches");
});
