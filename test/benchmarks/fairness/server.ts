// The local server in a process of its own, with its workers running and its mail going to a real SMTP server.
import { findOrCreateAccount } from "../../../functions/players/accounts.ts";
import { issueSessionToken } from "../../../functions/players/tokens/authenticate.ts";
import { startServer } from "../../../infra/local/server.ts";
import { playLong } from "../../fairness/long-match.ts";
import { crowded } from "../../tournaments/crowd.ts";

const [data, smtp] = process.argv.slice(2);
const { url, context, workers } = await startServer({ data, smtp: JSON.parse(smtp), port: 0, rateLimits: false });

const duties = {
  cpu: () => process.cpuUsage(),
  quiet: () => workers.quiet(),
  playLong: ({ id, moves }) => playLong(context, id, moves),

  async enrol({ name }) {
    const { id, address } = await findOrCreateAccount(context, `${name}@example.org`);
    return { id, address, token: await issueSessionToken(context, id, context.random(32)) };
  },

  /** A tournament that so many have entered, each with an account to be written to. */
  async crowd({ organiser, size, request }) {
    const accounts = await Promise.all(
      Array.from({ length: size }, (_, each) => findOrCreateAccount(context, `entrant${each}@example.org`)),
    );
    return crowded(context, organiser, size, request, undefined, (each) => accounts[each].id);
  },
};

process.on("message", async (message) => process.send((await duties[message.do](message)) ?? null));
process.on("disconnect", () => process.exit());
process.send({ url });
