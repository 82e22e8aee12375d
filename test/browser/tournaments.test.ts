import { expect, it } from "vitest";
import { inspect, MARKUP, openTab, press, sees, sharedSite, tabTo, unfold } from "./support.ts";

const site = sharedSite();

const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 16);
const lineOf = (page, text) => page.getByRole("tabpanel").getByRole("listitem").filter({ hasText: text });
const choose = (within, label, option) => within.getByLabel(label, { exact: true }).selectOption({ label: option });

/** Presses the button of a dialog, and waits until it has been put away. */
async function settle(page, button) {
  await press(page.getByRole("dialog"), button);
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

async function create(page, name, fill) {
  await page.getByLabel("Name", { exact: true }).fill(name);
  await page.getByLabel("Starts").fill(inDays(3));
  await fill();
  await press(page, "Create the tournament");
  await page.getByRole("heading", { name }).waitFor();
  return page.url().split("/").at(-1);
}

async function decide(page, winner, loser) {
  await press(lineOf(page, winner), "Decide");
  await choose(page, winner, "Won");
  await choose(page, loser, "Lost");
  await settle(page, "Record the result");
}

it("runs a knockout from a spreadsheet to its final standings, which a stranger can read", async () => {
  const organiser = await site.signIn({ name: "Organiser" });
  const desk = await site.open("/tournaments/new", organiser);
  const id = await create(desk, `Cup ${MARKUP}`, async () => {
    await desk.getByLabel("What entrants should know").fill(MARKUP);
    await choose(desk, "Format", "Knockout");
    await choose(desk, "Later rounds open", "When the last one ends");
    await choose(desk, "A round lasts", "7 days");
    await inspect(desk, "new-tournament");
  });

  const rows = ["Name;E-Mail;Seed", "Zoë;zoe@example.org;1", `${MARKUP};mark@example.org;2`, "Ben;ben@example.org;3"];
  const buffer = Buffer.from([...rows, "Typo;nobody;", "Zoë again;ZOE@example.org;"].join("\r\n"), "latin1");
  await desk.getByLabel("A spreadsheet's file").setInputFiles({ name: "club.csv", mimeType: "text/csv", buffer });
  await sees(desk, "A file is attached");
  await press(desk, "Check the roster");
  await sees(desk, "3 people read, 3 of them new. 2 rows will be left out.");
  expect(await desk.getByRole("region", { name: "Left out" }).getByRole("rowheader").allTextContents()).toEqual([
    "5",
    "6",
  ]);
  expect(await site.mail("zoe@example.org")).toEqual([]);
  await inspect(desk, "roster");
  await press(desk, "Send 3 invitations");
  await sees(desk, "3 invitations sent.");

  const [link] = /http\S+\/#\/tournaments\/\w+/.exec((await site.mail("zoe@example.org")).at(-1).text);
  const zoe = await site.open(link);
  await zoe.getByRole("link", { name: "Sign in, if you are invited" }).click();
  await site.signInOn(zoe, "zoe@example.org", "Zoë");
  await tabTo(zoe, zoe.getByRole("button", { name: "Accept" }));
  await inspect(zoe, "tournament-invitation");
  await zoe.keyboard.press("Enter");
  await sees(zoe, "You have a place.");
  for (const email of ["mark@example.org", "ben@example.org"])
    await (await site.signIn({ email })).call("joinTournament", { id });

  await desk.reload();
  await sees(desk, "3 entered");
  await sees(desk, "mark@example.org");
  await inspect(desk, "entrants");
  await openTab(desk, "Desk");
  await press(desk, "Start now");
  await settle(desk, "Start now");
  await press(desk, "Give time");
  await desk.getByLabel("Reason").fill("A postal strike");
  await inspect(desk, "slip");
  await settle(desk, "Give the time");
  await desk.getByLabel("Announcement").fill(MARKUP);
  await press(desk, "Send to all");
  await press(desk, "Pause");
  await settle(desk, "Pause");
  await sees(desk, "Paused");
  for (const fold of ["Change the particulars", "Organisers", "Chats and webhooks"]) await unfold(desk, fold);
  await inspect(desk, "desk");
  await press(desk, "Resume");
  await sees(desk, "In play");

  await openTab(desk, "Rounds");
  await press(desk, "Move the deadline");
  await settle(desk, "Give the time");
  await inspect(desk, "pairings");
  await decide(desk, MARKUP, "Ben");
  await zoe.reload();
  await sees(zoe.getByRole("region", { name: "Your entry" }), "Your move");
  await openTab(zoe, "Log");
  for (const logged of [
    "Gave each player 1 day more",
    "A postal strike",
    "Round 1 now ends",
    "Resumed the tournament.",
  ])
    await sees(zoe, logged);
  await inspect(zoe, "tournament-log");
  await lineOf(desk, "Zoë").filter({ hasText: MARKUP }).waitFor();
  await decide(desk, "Zoë", MARKUP);
  await sees(desk, /^Finished$/);

  const stranger = await site.open(link);
  const places = stranger.getByRole("region", { name: "Final standings" }).locator(".name");
  await expect.poll(() => places.allTextContents()).toEqual(["Zoë", MARKUP, "Ben"]);
  expect(await stranger.getByRole("tab").allTextContents()).toEqual(["Standings", "Bracket", "Entrants", "Rounds"]);
  await inspect(stranger, "standings");
  await openTab(stranger, "Bracket");
  await lineOf(stranger, MARKUP).filter({ hasText: "Zoë (goes on)" }).waitFor();
  await inspect(stranger, "bracket");

  await desk.getByRole("link", { name: "Tournaments" }).click();
  await sees(desk, "Knockout, 3 entrants");
  await inspect(desk, "my-tournaments");
});

it("takes open entries and check-ins, and the organiser's own pairings", async () => {
  const [organiser, ada, ben] = [
    await site.signIn(),
    await site.signIn({ name: "Ada" }),
    await site.signIn({ name: "Ben" }),
  ];
  const desk = await site.open("/tournaments/new", organiser);
  const id = await create(desk, "Club night", async () => {
    await choose(desk, "Format", "Hand-picked");
    await unfold(desk, "Who may enter");
    await desk.getByLabel("Anyone with the link may enter").check();
  });
  const page = await site.open(`/tournaments/${id}`, ada);
  await press(page, "Enter");
  await sees(page, "You have a place.");
  await ben.call("joinTournament", { id });

  await openTab(desk, "Desk");
  await unfold(desk, "Change the particulars");
  await choose(desk, "Check-in", "5 days");
  await desk.getByLabel("Most entrants").fill("");
  expect(await desk.locator("input:invalid").filter({ visible: true }).count()).toBe(1);
  await desk.getByLabel("Most entrants").fill("8");
  await press(desk, "Save the changes");
  await sees(desk, "Saved.");
  await press(page, "Check in");
  await sees(page, "You have checked in.");

  await openTab(desk, "Entrants");
  await press(lineOf(desk, "Ben"), "Manage");
  await desk.getByLabel("Seed", { exact: true }).fill("1");
  await settle(desk, "Save");
  await sees(lineOf(desk, "Ben"), "Seed 1");

  await openTab(desk, "Rounds");
  await desk.getByLabel("It opens").fill(inDays(4));
  for (const name of ["Ben", "Ada"]) {
    await choose(desk, "Table 1", name);
    await press(desk, "Add to table 1");
  }
  await inspect(desk, "hand-picked");
  await press(desk, "Schedule the round");
  await lineOf(desk, "Ben and Ada").waitFor();
  expect((await ada.call("tournament", { id })).rounds).toMatchObject([{ status: "SCHEDULED", planned: [["2", "1"]] }]);

  await openTab(desk, "Entrants");
  await press(lineOf(desk, "Ada"), "Manage");
  await choose(desk, "What to do", "Disqualify");
  await settle(desk, "Disqualify them");
  await sees(page, "You have been disqualified.");
});

it("creates every format as it is first offered, and lets friends form a team", async () => {
  const page = await site.open("/tournaments/new", await site.signIn());
  const made = [];
  for (const game of ["The Berwick Cases", "The Walton Case", "Suspects"]) {
    const pick = () => page.getByRole("radio", { name: game }).check();
    await page.goto(`${site.url()}/#/tournaments/new`);
    await pick();
    for (const format of await page.getByLabel("Format").locator("option").allTextContents()) {
      await page.goto(`${site.url()}/#/tournaments/new`);
      const id = await create(page, `A trial: ${format}`, async () => {
        await pick();
        await choose(page, "Format", format);
        await unfold(page, "Who may enter");
        await page.getByLabel("Anyone with the link may enter").check();
      });
      made.push(await site.caller().call("tournament", { id }));
    }
  }
  expect(new Set(made.map(({ format }) => format)).size).toBe(8);

  await page.getByLabel("Team", { exact: true }).first().fill("The Yard");
  await press(page, "Enter");
  const teamCode = await page.getByRole("region", { name: "Your entry" }).locator("code").textContent();
  const { me } = await (await site.signIn()).call("joinTournament", { id: made.at(-1).id, team: "The Yard", teamCode });
  expect(me.team).toBe("The Yard");
});

it("makes someone an organiser only once they accept", async () => {
  const [organiser, helper] = [await site.signIn({ name: "Olga" }), await site.signIn({ name: "Hal" })];
  await helper.call("updateMe", { handle: "helpful-hal" });
  const { id } = await organiser.call("createTournament", {
    name: "Cup",
    game: "berwick",
    format: "SWISS",
    startsAt: inDays(3),
  });
  const desk = await site.open(`/tournaments/${id}`, organiser);
  await openTab(desk, "Desk");
  await unfold(desk, "Organisers");
  await desk.getByLabel("A player's handle").fill("helpful-hal");
  await press(desk, "Invite them to organise");
  await sees(desk, "Hal has not answered");
  await inspect(desk, "organiser-invited");

  const page = await site.open(`/tournaments/${id}`, helper);
  await sees(page, "Will you help to organise it?");
  await inspect(page, "organiser-invitation");
  await press(page, "Become an organiser");
  await openTab(page, "Desk");
});
