import { describe, expect, it } from "vitest";
import { suppress } from "../../functions/notifications/suppression.ts";
import { API_NAMES, http } from "../support/apis.ts";
import { sharedServer } from "../support/server.ts";
import { linkIn, oneClick, press } from "./links.ts";
import { FROZEN_CLOCK, matchWaitingOn, sendNews, subjects } from "./support.ts";

const server = sharedServer({}, FROZEN_CLOCK);
const context = () => server.running().context;

it.each(API_NAMES)(
  "shows a bounce, and resumes mail at a new address once that is confirmed, through %s",
  async (api) => {
    const player = await server.signIn({ api });
    await suppress(context(), player.email, "BOUNCED");
    await matchWaitingOn(server, player);
    expect(await player.call("notifications")).toMatchObject({ mailStatus: "BOUNCED" });

    const email = server.newAddress();
    await player.call("changeAddress", { email, idempotencyKey: "once" });
    await player.call("changeAddress", { email, idempotencyKey: "once" });
    const [code] = linkIn((await server.mail(email))[0], "confirm-address")
      .split("/")
      .slice(-1);
    expect(await player.call("me")).toMatchObject({ email: player.email });
    await server.caller(undefined, api).call("confirmAddress", { code });
    expect(await player.problem("confirmAddress", { code })).toMatchObject({ code: "NOT_FOUND" });

    expect((await server.mail(email)).slice(1)).toMatchObject([
      { text: expect.stringContaining("Reminder: plan the murder") },
    ]);
    expect(await player.letters()).toEqual([]);
    expect(await player.call("notifications")).toMatchObject({ mailStatus: "OK" });
    expect((await server.signIn({ email })).id).toBe(player.id);
    expect((await server.signIn({ email: player.email })).id).not.toBe(player.id);
  },
);

describe("a change of address", () => {
  async function linkTo(player, email) {
    await player.call("changeAddress", { email });
    return linkIn((await server.mail(email)).at(-1), "confirm-address");
  }

  it("needs the page's button, tells the old address, and ends the old mail's links", async () => {
    const player = await server.signIn();
    await sendNews(server, player, "news");
    const email = server.newAddress();
    await (await server.signIn()).call("createMatch", { game: "berwick", opponents: [{ email }] });
    await server.settle();
    const link = await linkTo(player, email);
    expect((await http(link)).body).toContain(player.name);
    expect(await player.call("me")).toMatchObject({ email: player.email });

    await press(link, "confirm");
    const [old, warning] = await player.letters();
    expect(warning.text).toContain(`gets mail, at ${email}`);
    expect((await oneClick(old)).status).toBe(404);
  });

  it("cannot take another account's, or be made by a link that is old or replaced", async () => {
    const [player, other] = [await server.signIn(), await server.signIn()];
    const [replaced, taken] = [await linkTo(player, server.newAddress()), await linkTo(player, other.email)];
    expect((await press(replaced, "confirm")).status).toBe(404);
    expect(await press(taken, "confirm")).toMatchObject({
      status: 403,
      body: expect.stringContaining("another account"),
    });
    const late = await linkTo(player, server.newAddress());
    await server.advance("P1D");
    expect((await press(late, "confirm")).status).toBe(404);
    expect(await player.call("me")).toMatchObject({ email: player.email });
  });

  it("to the same address lifts a complaint", async () => {
    const player = await server.signIn();
    await suppress(context(), player.email, "COMPLAINED");
    await press(await linkTo(player, player.email), "confirm");
    await sendNews(server, player, "news");
    expect(await subjects(player)).toEqual(["Confirm your address for Poisonpen", "news"]);
  });
});
