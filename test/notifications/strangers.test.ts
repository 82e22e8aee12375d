import { expect, it } from "vitest";
import { range } from "../../functions/lib/lists.ts";
import { limitInvitationsToStrangers, recordAcquaintance } from "../../functions/players/acquaintances.ts";
import { http } from "../support/apis.ts";
import { sharedServer } from "../support/server.ts";
import { linkIn, oneClick, press } from "./links.ts";
import { FROZEN_CLOCK, sendNews } from "./support.ts";

const server = sharedServer({}, FROZEN_CLOCK);
const context = () => server.running().context;

it("lets a stranger refuse all invitations, and shows the inviter nothing of it", async () => {
  const [host, email] = [await server.signIn(), server.newAddress()];
  async function invite(email) {
    const { id, seats, status } = await host.call("createMatch", { game: "berwick", opponents: [{ email }] });
    await server.mail(email);
    await host.call("cancelMatch", { id });
    return { seats, status };
  }
  const willing = await invite(email);
  const before = await server.mail(email);
  const link = linkIn(before[0], "refuse-invitations");
  expect((await http(link)).body).toContain("Refuse all invitations");
  await oneClick(before[0]);

  expect(await invite(email)).toEqual(willing);
  await sendNews(server, { id: link.split("/").at(-1).split("-")[0] }, "A tournament", { invitedBy: host.id });
  expect(await server.mail(email)).toEqual(before);
  await press(link, "allow");
  await invite(email);
  expect(await server.mail(email)).toHaveLength(2 * before.length);
});

it("caps invitations to strangers, without showing whose an address is", async () => {
  const limited = { ...context(), rateLimits: true };
  const [host, byId, byAddress] = [await server.signIn(), await server.signIn(), await server.signIn()];
  await recordAcquaintance(limited, host.id, { id: byId.id, address: byId.email }, false);
  await recordAcquaintance(limited, host.id, { id: byAddress.id, address: byAddress.email }, true);
  await limitInvitationsToStrangers(limited, host.id, range(30).map(server.newAddress));

  await limitInvitationsToStrangers(limited, host.id, [byId.id, byAddress.id, byAddress.email]);
  for (const stranger of [server.newAddress(), byId.email]) {
    await expect(limitInvitationsToStrangers(limited, host.id, [stranger])).rejects.toThrow(
      "The limit is 30 invitations a day",
    );
  }
});
