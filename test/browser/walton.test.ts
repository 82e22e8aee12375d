import { expect, it } from "vitest";
import { playOn } from "../support/client.ts";
import { auditPage, expand, openTab, press, sees, sharedSite } from "./support.ts";

const site = sharedSite();

it("plays a round: orders, an inquiry, a trade with running totals, and the cards to keep", async () => {
  const options = { firstStarter: 0, level: "MEDIUM" };
  const { id, players } = await site.startMatch({ game: "walton", seats: 3, options, seed: "a round" });
  const [me, ...others] = players;
  const page = await site.open(`/matches/${id}`, me);

  await expand(page, "Limit what is offered for you");
  await press(page, "Add an order");
  await page.getByRole("group", { name: "Never offer" }).getByLabel("No. 2").check();
  await page.getByLabel("Hold back new cards").check();
  await page.getByLabel("Most in all").fill("4");
  await auditPage(page, "walton-orders");
  await press(page, "I am ready");
  await sees(page, "Waiting for");
  expect((await me.see()).view.screen.orders).toMatchObject([{ hold: [2], holdNew: true, only: null, maxTotal: 4 }]);
  for (const other of others) await other.play("ready");

  const [{ references }] = (await others[0].see()).view.cards;
  const { board } = (await me.see()).view;
  const named = board.suspects.find(({ initial }) => initial === references[0])?.name ?? references[0];
  for (const name of [named, named === "Study" ? "Shed" : "Study"]) await page.getByRole("checkbox", { name }).check();
  await auditPage(page, "walton-ask");
  await press(page, "Ask");

  await sees(page, "You asked about");
  const { inquiry, cards } = (await me.see()).view;
  const offer = inquiry.offers.find(({ seat }) => seat === 1);
  let paid = 0;
  for (const { number, value } of cards) {
    if (paid >= offer.total) break;
    await page
      .getByRole("group", { name: `Give No. ${number} to` })
      .getByLabel(others[0].name)
      .check();
    paid += value;
    await sees(page, `${paid} of ${offer.total} paid`);
  }
  await expand(page, "Write the move instead");
  await sees(page, `Seat 1 is ${others[0].name}.`);
  await auditPage(page, "walton-trade");
  await press(page, "Trade");
  await sees(page, "Waiting for");
  await openTab(page, "Cards");
  await sees(page, `You have seen ${cards.length + offer.cards}.`);
  await sees(page, cards[0].proves);
  await auditPage(page, "walton-cards");

  await playOn(players, ({ view }) => view.phase === "SOLUTION");
  await page.getByRole("group", { name: "Cards to keep" }).getByRole("checkbox").last().check();
  const kept = Math.max(...(await me.see()).view.screen.hand);
  await expand(page, "Solve the case");
  await sees(page, "Accomplice and their motive");
  await openTab(page, "Orders");
  await auditPage(page, "walton-solve");
  await press(page, "Keep investigating");
  await sees(page, "Waiting for");
  expect((await me.see()).view.screen.sealed).toEqual({ accusation: null, keep: [kept] });
  for (const other of others) await other.play("continue");
  await sees(page, "Round 2 · Medium");
});

it("makes an offer by hand", async () => {
  const options = { firstStarter: 0, offers: "IN_TURN" };
  const { id, players } = await site.startMatch({ game: "walton", seats: 3, options });
  await playOn(players, ({ view }) => view.phase === "INQUIRY");
  const [{ number, value, references }] = (await players[1].see()).view.cards;
  await players[0].play(`ask ${references[0]}, ${references[0] === "Shed" ? "Study" : "Shed"}`);

  const page = await site.open(`/matches/${id}`, players[1]);
  await page.getByRole("checkbox", { name: `No. ${number} ` }).check();
  await press(page, `Offer 1 card worth ${value}`);
  await sees(page, `${players[1].name} offers 1 card worth ${value}.`);
});

it("ends a solo case with an accusation, and shows the solution", async () => {
  const { id, players } = await site.startMatch({ game: "walton", seats: 1, seed: "solo" });
  await playOn(players, ({ view }) => view.phase === "SOLUTION" && view.round === 6);
  const page = await site.open(`/matches/${id}`, players[0]);
  await expand(page, "Solve the case");
  for (const part of ["Killer", "Motive", "Weapon"])
    await page.getByLabel(part, { exact: true }).selectOption({ index: 1 });
  await press(page, "Accuse");
  await press(page.getByRole("dialog"), "Accuse");
  await sees(page, "Case closed");
  const { board, solution } = (await players[0].see()).view;
  await sees(page, `It was ${board.suspects.find(({ initial }) => initial === solution.killer).name}`);
  await auditPage(page, "walton-result");
});
