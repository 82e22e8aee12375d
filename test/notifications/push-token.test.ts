import { expect, it, onTestFinished, vi } from "vitest";
import { distinct, range } from "../../functions/lib/lists.ts";
import { HOUR } from "../../functions/lib/time.ts";
import { sharedServer } from "../support/server.ts";
import { endpointReceiver, FROZEN_CLOCK, sendNews } from "./support.ts";

const server = sharedServer({}, FROZEN_CLOCK);
const tokensAt = ({ requests }) => distinct(requests.map(({ headers }) => headers.authorization));

it("gives each push service one token, across senders and restarts, and renews it before it expires", async () => {
  const player = await server.signIn();
  const services = [await endpointReceiver(player, "PUSH"), await endpointReceiver(player, "PUSH")];
  await Promise.all(services.flatMap(({ id }) => range(3).map(() => player.call("pingEndpoint", { id }))));
  await server.restart();
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + HOUR });
  onTestFinished(() => vi.useRealTimers());
  await sendNews(server, player, "an hour on");
  expect(services.map((service) => tokensAt(service).length)).toEqual([1, 1]);

  vi.setSystemTime(Date.now() + 10.5 * HOUR);
  await sendNews(server, player, "near its expiry");
  expect(services.map((service) => tokensAt(service).length)).toEqual([2, 2]);
  expect(services.map(({ received }) => received.length)).toEqual([5, 5]);
});
