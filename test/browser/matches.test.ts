import { readFile } from "node:fs/promises";
import { expect, it } from "vitest";
import { playOn } from "../support/client.ts";
import { confirm } from "./berwick-support.ts";
import { auditPage, expand, MARKUP, openTab, press, sees, sharedSite } from "./support.ts";

const site = sharedSite();

it("lists the matches that wait on a player first, the soonest due at the top", async () => {
  const [me, rival] = [await site.signIn(), await site.signIn({ name: MARKUP })];
  const ids = [];
  for (const perTurn of ["PT5H", "P7D", "P3D"]) {
    const { id } = await rival.call("createMatch", {
      game: "berwick",
      opponents: [{ player: me.id }],
      clock: { perTurn },
    });
    await me.call("joinMatch", { id });
    ids.push(id);
  }
  const { prompt } = await me.call("match", { id: ids[2] });
  await me.call("makeMove", { id: ids[2], prompt: prompt.id, text: prompt.example });
  await site.advance("PT0S");

  const page = await site.open("/", me);
  await sees(page, "Due in 5 hours");
  const links = await page.locator(".link-list a").evaluateAll((all) => all.map(({ hash }) => hash));
  expect(links).toEqual(ids.map((id) => `#/matches/${id}`));
  await sees(page.getByRole("region", { name: "Waiting on others" }), `With ${MARKUP}`);
  await auditPage(page, "my-matches");
});

it("shows what is new since the last visit, and keeps talk and notes", async () => {
  const { id, players } = await site.startMatch();
  const [me, rival] = players;
  const page = await site.open(`/matches/${id}`, me);
  await openTab(page, "Notes");
  await page.getByLabel("Your notes").fill("Watch the porch");
  await press(page, "Save the notes");
  await sees(page, "All saved.");
  expect(await me.call("matchNotes", { id })).toEqual({ text: "Watch the porch", version: 1 });

  await page.goto("about:blank");
  await rival.play();
  await rival.call("say", { id, text: MARKUP });
  await page.clock.setSystemTime(Date.now() + 3_600_000);
  await page.goto(`${site.url()}/#/matches/${id}`);
  const news = page.getByRole("region", { name: "Since your last visit" }).getByRole("listitem");
  await news.waitFor();
  expect(await news.allTextContents()).toEqual([expect.stringContaining(`${rival.name} has planned`)]);

  await openTab(page, "More 1 new");
  await sees(page, `${rival.name}: ${MARKUP}`);
  await page.getByLabel("Say to the table").fill("Most irregular");
  await press(page, "Send");
  await sees(page, `${me.name}: Most irregular`);
  await auditPage(page, "talk");
});

it("shows notes that two devices disagree on, and loses neither", async () => {
  const { id, players } = await site.startMatch();
  const [phone, laptop] = [
    await site.open(`/matches/${id}`, players[0]),
    await site.open(`/matches/${id}`, players[0]),
  ];
  for (const page of [phone, laptop]) await openTab(page, "Notes");
  await laptop.getByLabel("Your notes").fill("The porch");
  // The laptop has not heard of the phone's save when it makes its own.
  let hasSaved = false;
  await laptop.route("**/notes", (route) => {
    hasSaved ||= route.request().method() === "PUT";
    return hasSaved ? route.continue() : route.abort();
  });
  await phone.getByLabel("Your notes").fill("The cook");
  await press(phone, "Save the notes");
  await sees(phone, "All saved.");

  await press(laptop, "Save the notes");
  await sees(laptop, "Not saved. Choose what to keep first.");
  expect(await laptop.getByLabel("The other notes").inputValue()).toBe("The cook");
  await auditPage(laptop, "notes-conflict");
  await press(laptop, "Keep both");
  await press(laptop, "Save the notes");
  await sees(laptop, "All saved.");
  await phone.evaluate(() => dispatchEvent(new Event("focus")));
  await expect.poll(() => phone.getByLabel("Your notes").inputValue()).toBe("The cook\n\nThe porch");
});

it("shows a rematch that is offered, and another after that one is declined", async () => {
  const { id, players } = await site.startMatch();
  const [me, rival] = players;
  await me.play("resign");
  const page = await site.open(`/matches/${id}`, me);
  await rival.call("rematch", { id });
  await sees(page, `${rival.name} offers a rematch.`);
  await auditPage(page, "rematch-offer");
  await confirm(page, "Decline");
  await page.getByRole("button", { name: "Rematch", exact: true }).waitFor();
  const second = await rival.call("rematch", { id });
  await press(page, "Accept the rematch");
  await page.waitForURL(`**/matches/${second.id}`);
});

it("hands over the record of a finished match, links to its replay, and offers a rematch", async () => {
  const { id, players } = await site.startMatch({ options: { maxRounds: 5 } });
  await playOn(players);
  const { seed } = await players[0].call("matchExport", { id });
  const page = await site.open(`/matches/${id}`, players[0]);
  await expand(page, "Was it fair?");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download the record")]);
  expect(JSON.parse(await readFile(await download.path(), "utf8"))).toMatchObject({ seed });

  await page.getByRole("link", { name: "Watch it again" }).click();
  await sees(page, "The opening");
  await page.goBack();
  await press(page, "Rematch");
  await sees(page, "Waiting for the others");
});

it("seats a stranger who has the link, shows an onlooker no secret, and lets a late player be claimed", async () => {
  const [host, stranger, onlooker] = [await site.signIn(), await site.signIn(), await site.signIn()];
  const hosts = await site.open("/new", host);
  await hosts.getByLabel("Email address or handle").fill("nobody-by-this-handle");
  await press(hosts, "Open the case");
  await sees(hosts.getByRole("alert"), /handle/);
  await hosts.getByLabel("Who").selectOption("Anyone: an open seat");
  await expand(hosts, "Ratings and onlookers");
  await hosts.getByLabel("Anyone with the link may watch").check();
  await press(hosts, "Open the case");
  const link = await hosts.getByLabel("Anyone with this link").inputValue();

  await press(await site.open(link, stranger), "Take my seat");
  await confirm(hosts, "Leave it all to chance");
  await sees(hosts, "Your secret murder");
  const onlookers = await site.open(link, onlooker);
  await sees(onlookers, `${host.name} has planned`);
  expect(await onlookers.getByRole("tab").allTextContents()).toEqual(["Record", "Match"]);
  expect(await onlookers.getByText(/secret/).count()).toBe(0);

  await site.advance("P4D");
  await press(hosts, "Claim the forfeit");
  await press(hosts.getByRole("dialog"), "Claim the forfeit");
  await sees(hosts, "You win.");
  await sees(onlookers, `${host.name} wins.`);
});

it("tells two matches with one rival apart, and says who resigned", async () => {
  const { id, players } = await site.startMatch();
  const [me, rival] = players;
  const other = await rival.call("createMatch", { game: "berwick", opponents: [{ player: me.id }] });
  await rival.play("resign");
  await site.settle();
  const page = await site.open("/", me);
  const row = (match) => page.getByRole("link", { name: match.slice(0, 6) });
  await sees(row(id), `${rival.name} resigned.`);
  await sees(row(other.id), "Invited");
});
