import { expect, it, onTestFinished } from "vitest";
import { linkIn } from "../notifications/links.ts";
import { endpointReceiver, FROZEN_CLOCK, sendNews } from "../notifications/support.ts";
import { http } from "../support/apis.ts";
import { receiver } from "../support/receivers.ts";
import { sharedServer } from "../support/server.ts";
import { invited } from "../tournaments/club.ts";
import { addAppWebhook, newApp } from "./support.ts";

const server = sharedServer({}, FROZEN_CLOCK);
const KINDS = ["WEBHOOK", "DISCORD", "PUSH"];

const revoke = async (player, holder) => {
  const { id } = holder.details ?? (await holder.call("tokens")).items.find(({ current }) => current);
  await player.call("revokeToken", { id });
};

async function personalToken(player, more = {}) {
  const { token, details } = await player.call("createToken", {
    name: "Bot",
    scopes: ["notifications", "organise"],
    ...more,
  });
  return { ...server.caller(token), details };
}

/** Sets up one of everything with the holder's token. The function returned lists what still works. */
async function setUpAll(player, holder) {
  const peers = await Promise.all(KINDS.map((kind) => endpointReceiver(holder, kind)));
  const { calendarUrl } = await holder.call("createCalendar");
  return async () => {
    const before = peers.map(({ requests }) => requests.length);
    await sendNews(server, player, "the case");
    const reached = KINDS.filter((_, index) => peers[index].requests.length > before[index]);
    const hasFeed = (await http(calendarUrl)).status === 200;
    expect((await player.call("endpoints")).items.map(({ kind }) => kind).toSorted()).toEqual(reached.toSorted());
    expect((await player.call("notifications")).calendarUrl).toBe(hasFeed ? calendarUrl : null);
    return hasFeed ? [...reached, "calendar"] : reached;
  };
}
const ALL = [...KINDS, "calendar"];

it.each([
  ["is revoked", revoke],
  ["signs out", (_, holder) => holder.call("signOut")],
  ["expires", () => server.advance("PT2H")],
])("stops what a personal token set up when it %s", async (_, end) => {
  const player = await server.signIn();
  const holder = await personalToken(player, { expiresIn: "PT1H" });
  const working = await setUpAll(player, holder);
  expect(await working()).toEqual(ALL);
  await end(player, holder);
  expect(await working()).toEqual([]);
});

it("keeps what an app set up past its access token's hour, and stops it with the grant", async () => {
  const [app, player] = [await newApp(server), await server.signIn()];
  const tokens = await app.connect(player.email, { scope: "notifications" });
  const working = await setUpAll(player, server.caller(tokens.access_token));
  await server.advance("PT2H");
  expect(await working()).toEqual(ALL);
  await app.revoke(tokens.refresh_token);
  expect(await working()).toEqual([]);
});

it("stops only its push notices when a browser signs out", async () => {
  const player = await server.signIn();
  const browser = await server.signIn({ email: player.email });
  const working = await setUpAll(player, browser);
  await browser.call("signOut");
  expect(await working()).toEqual(["WEBHOOK", "DISCORD", "calendar"]);
});

it("stops all that a session set up when it is revoked, an app's webhook and a change of address included", async () => {
  const { owner: player, id } = await newApp(server);
  const [stolen, email] = [await server.signIn({ email: player.email }), server.newAddress()];
  const working = await setUpAll(player, stolen);
  await addAppWebhook({ id, owner: stolen });
  await stolen.call("changeAddress", { email });
  const code = linkIn((await server.mail(email))[0], "confirm-address")
    .split("/")
    .at(-1);

  await revoke(player, stolen);
  expect(await working()).toEqual([]);
  expect(await player.problem("appWebhook", { id })).toMatchObject({ code: "NOT_FOUND" });
  expect(await player.problem("confirmAddress", { code })).toMatchObject({ code: "NOT_FOUND" });
});

it("drops a retry that was waiting, and spares another token's webhook", async () => {
  const player = await server.signIn();
  const holder = await personalToken(player);
  const [failing, own] = [await endpointReceiver(holder), await endpointReceiver(player)];
  failing.answer(500);
  await sendNews(server, player, "the case");
  await revoke(player, holder);
  await server.advance("PT1H");
  await sendNews(server, player, "another case");
  expect([failing.requests.length, own.received.length]).toEqual([1, 2]);
});

it.each([
  ["their token is revoked", (_, helper, holder) => revoke(helper, holder)],
  ["they are removed", (event, helper) => event.asOrganiser("removeOrganiser", { player: helper.id })],
  ["they delete their account", (_, helper) => helper.call("deleteMe")],
])("stops the endpoint that an organiser gave a tournament when %s", async (_, end) => {
  const [event, helper, theirs, creators] = [
    await invited(server, 0),
    await server.signIn(),
    await receiver(),
    await receiver(),
  ];
  for (const { close } of [theirs, creators]) onTestFinished(close);
  const { id } = event;
  await event.asOrganiser("addOrganiser", { player: helper.id });
  await helper.call("acceptOrganiserInvitation", { id });
  const holder = await personalToken(helper);
  await holder.call("createTournamentEndpoint", { id, url: theirs.url });
  await event.asOrganiser("createTournamentEndpoint", { url: creators.url });
  await event.asOrganiser("announce", { text: "Before" });
  await server.settle();

  await end(event, helper, holder);
  await event.asOrganiser("announce", { text: "After" });
  await server.settle();
  const notesAt = ({ received }) => received.flatMap(({ data }) => data.note ?? []);
  expect([notesAt(theirs), notesAt(creators)]).toEqual([["Before"], ["Before", "After"]]);
  expect(await event.list("tournamentEndpoints", {}, event.organiser)).toMatchObject([{ url: creators.url }]);
});
