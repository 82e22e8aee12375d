import { expect, it } from "vitest";
import { subjects } from "../notifications/support.ts";
import { API_NAMES } from "../support/apis.ts";
import { sharedServer } from "../support/server.ts";
import { entered } from "./club.ts";

const server = sharedServer();

async function withInvitedOrganiser(api = "REST") {
  const [event, helper] = [await entered(server, 1, { api }), await server.signIn({ api })];
  await event.asOrganiser("addOrganiser", { player: helper.id });
  await server.settle();
  return { event, helper, id: event.id };
}

it.each(API_NAMES)("neither names nor empowers an organiser until they accept, through %s", async (api) => {
  const { event, helper, id } = await withInvitedOrganiser(api);
  const seenByEntrant = async () =>
    JSON.stringify([await event.see(event.players[0]), await event.list("tournamentLog", {}, event.players[0])]);
  expect(await seenByEntrant()).not.toMatch(new RegExp(`${helper.id}|${helper.name}`));
  expect(await event.refusal("announce", { text: "Hello" }, helper)).toMatchObject({ code: "FORBIDDEN" });
  expect((await event.see()).invitedOrganisers).toEqual([{ id: helper.id, name: helper.name }]);
  expect(await subjects(helper)).toEqual(["The Cup: will you help to organise it?"]);
  expect((await helper.call("tournaments")).items).toMatchObject([{ id, invitedToOrganise: true, organising: false }]);

  expect(await helper.call("acceptOrganiserInvitation", { id })).toMatchObject({
    organising: true,
    invitedOrganisers: [],
  });
  await helper.call("announce", { id, text: "Hello" });
  expect(await seenByEntrant()).toContain(`Made ${helper.name} an organiser.`);
});

it.each([
  ["declined", ({ helper, id }) => helper.call("declineOrganiserInvitation", { id })],
  ["taken back", ({ event, helper }) => event.asOrganiser("removeOrganiser", { player: helper.id })],
])("forgets an invitation that is %s", async (_, end) => {
  const invitation = await withInvitedOrganiser();
  const { event, helper } = invitation;
  await end(invitation);
  expect(await event.refusal("acceptOrganiserInvitation", {}, helper)).toMatchObject({ code: "FORBIDDEN" });
  expect([(await event.see()).invitedOrganisers, (await helper.call("tournaments")).items]).toEqual([[], []]);
});

it("drops the invitations of an organiser who is removed", async () => {
  const [{ event, helper, id }, friend] = [await withInvitedOrganiser(), await server.signIn()];
  await helper.call("acceptOrganiserInvitation", { id });
  await helper.call("addOrganiser", { id, player: friend.id });
  await event.asOrganiser("removeOrganiser", { player: helper.id });
  expect(await event.refusal("acceptOrganiserInvitation", {}, friend)).toMatchObject({ code: "FORBIDDEN" });
});
