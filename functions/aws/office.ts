import { randomBytes } from "node:crypto";
import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { GetSecretValueCommand, SecretsManagerClient } from "@aws-sdk/client-secrets-manager";
import { GAMES } from "../games/index.ts";
import { jsonLog } from "../log.ts";
import { SEED_BYTES } from "../matches/match.ts";
import { openShelf } from "../matches/shelf.ts";
import type { Office } from "../office.ts";
import { parseAllowList } from "../players/address.ts";
import { openKeyRing } from "../storage/key-ring.ts";
import { openStore } from "../storage/store.ts";
import { forEachTable } from "../storage/tables.ts";
import { SECOND } from "../time.ts";
import { setting, TABLE_VARIABLES } from "./environment.ts";

/** Left to itself the SDK waits for ever on a connection that has gone quiet. */
export const CLIENT_SETTING = {
  cacheMiddleware: true,
  requestHandler: { connectionTimeout: 2 * SECOND, requestTimeout: 5 * SECOND, throwOnRequestTimeout: true },
};

export async function awsOffice(): Promise<Office> {
  const secrets = new SecretsManagerClient(CLIENT_SETTING);
  const keys = await openKeyRing(async () => {
    const { SecretString = "" } = await secrets.send(
      new GetSecretValueCommand({ SecretId: setting("KEY_RING_SECRET") }),
    );
    return SecretString;
  });
  const names = forEachTable((table) => setting(TABLE_VARIABLES[table]));
  const store = openStore({ client: new DynamoDBClient(CLIENT_SETTING), names, keys });

  return {
    store,
    shelf: openShelf(store, GAMES),
    log: jsonLog,
    publicUrl: setting("PUBLIC_URL"),
    replyDomain: setting("REPLY_DOMAIN") || undefined,
    allowList: parseAllowList(setting("ALLOW_LIST")),
    rateLimits: true,
    loopbackEndpoints: false,
    now: Date.now,
    skipped: () => 0,
    random: randomBytes,
    newSeed: () => randomBytes(SEED_BYTES),
  };
}
