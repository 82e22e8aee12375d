// The local server in a process of its own. Unless WORKERS is set, its workers run only when they are asked to.

import { updateMatchLists } from "../../../functions/matches/store/match-lists.ts";
import { loadMatch } from "../../../functions/matches/store/repository.ts";
import { findOrCreateAccount, saveAccountName } from "../../../functions/players/accounts.ts";
import { issueSessionToken } from "../../../functions/players/tokens/authenticate.ts";
import { journalOf } from "../../../functions/storage/journal.ts";
import { createCourier } from "../../../functions/workers/courier.ts";
import { createReferee } from "../../../functions/workers/referee.ts";
import { startServer } from "../../../infra/local/server.ts";

const [data, dynamodb] = process.argv.slice(2);
const { url, context, workers } = await startServer({ data, dynamodb, port: 0, rateLimits: false });
if (!process.env.WORKERS) await workers.stop();

const duties = {
  cpu: () => process.cpuUsage(),
  quiet: () => workers.quiet().then(() => true),
  referee: () => createReferee(context).sweep(),
  courier: () => createCourier(context, async () => {}).sweep(),

  async enrol({ name }) {
    const account = await findOrCreateAccount(context, `${name}@example.org`);
    await saveAccountName(context, { ...account, name });
    return { id: account.id, token: await issueSessionToken(context, account.id, context.random(32)) };
  },

  /** Stores copies of a match between other players, each with its entry in the journal and its rows in the lists. */
  async fill({ like, count }) {
    const { match } = await loadMatch(context, like);
    const copy = async () => {
      const seats = match.seats.map((seat) => ({ ...seat, holder: context.random(12).toString("hex") }));
      const state = { ...match, id: context.random(10).toString("hex"), seats };
      await journalOf(context.store, state.id).append(0, {}, state);
      await updateMatchLists(context, { state, revision: 0 }, false);
    };
    for (let made = 0; made < count; made += 50) await Promise.all(Array.from({ length: 50 }, copy));
    return count;
  },
};

process.on("message", async (message) => process.send(await duties[message.do](message)));
process.on("disconnect", () => process.exit());
process.send({ url });
