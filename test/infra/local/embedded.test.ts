import { paginateQuery } from "@aws-sdk/client-dynamodb";
import db from "dynalite/db/index.js";
import { expect, it } from "vitest";
import { all, openTable } from "../../../functions/storage/table.ts";
import { TABLE_NAMES } from "../../../infra/local/dynamodb.ts";
import { openEmbeddedDatabase } from "../../../infra/local/embedded.ts";
import { temporaryFolder } from "../../support/folders.ts";

const MARK = { dueShard: 1, dueAt: 0 };

/** Two ids that dynalite's own index cannot tell apart. */
function lookalikes() {
  const seen = new Map();
  for (let number = 0; ; number++) {
    const [id, hash] = [`item ${number}`, db.hashPrefix(`item ${number}`, "S")];
    if (seen.has(hash)) return [seen.get(hash), id];
    seen.set(hash, id);
  }
}

async function due(client, ScanIndexForward = true) {
  const pages = paginateQuery(
    { client, pageSize: 1 },
    {
      TableName: TABLE_NAMES.outbox,
      IndexName: "due",
      KeyConditionExpression: "dueShard = :shard AND dueAt <= :now",
      ExpressionAttributeValues: { ":shard": { N: "1" }, ":now": { N: "5" } },
      ScanIndexForward,
    },
  );
  return (await all(pages)).flatMap(({ Items }) => Items.map(({ id }) => id.S));
}

it("indexes every item that is due at one moment, and pages through them in both directions", async () => {
  const { client, close } = await openEmbeddedDatabase(await temporaryFolder());
  const [outbox, ids] = [openTable(client, TABLE_NAMES.outbox), ["other", ...lookalikes()]];
  for (const id of ids) await outbox.insert({ id }, MARK);

  const forwards = await due(client);
  expect(forwards.toSorted()).toEqual(ids.toSorted());
  expect(await due(client, false)).toEqual(forwards.toReversed());

  await outbox.update({ id: ids[1] }, { change: "SET #dueAt = :later", values: { later: 9 } });
  await outbox.remove({ id: ids[0] });
  expect(await due(client)).toEqual([ids[2]]);
  await close();
});
