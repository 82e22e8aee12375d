import { cp } from "node:fs/promises";
import { join } from "node:path";
import { expect, it } from "vitest";
import { builtCommand } from "../support/cli.ts";
import { clientOf } from "../support/client.ts";
import { dynamoDbElsewhere } from "../support/dynamodb.ts";
import { temporaryFolder } from "../support/folders.ts";
import { withServer } from "../support/server.ts";
import { audit } from "./audit.ts";
import { foundClub } from "./club.ts";
import { MEETINGS } from "./plan.ts";
import { sweepingDuring } from "./sweeps.ts";

const poisonpen = builtCommand();

it("loses nothing and mails nothing twice when two servers share a store", async ({ annotate }) => {
  const [dynamodb, scratch] = [await dynamoDbElsewhere(), await temporaryFolder()];
  const data = join(scratch, "keys");

  const servers = [];
  const urls = () => servers.map(({ url }) => url);
  const { diary, meet } = await withServer({ dynamodb, data }, {}, (server) => foundClub(server, urls));
  for (const folder of [join(scratch, "one"), join(scratch, "two")]) {
    await cp(join(data, "keys.json"), join(folder, "keys.json"));
    servers.push(await poisonpen.serve("--data", folder, "--dynamodb", dynamodb, "--no-rate-limits"));
  }
  const clients = urls().map((url) => clientOf(() => url));
  const sweepBoth = () => Promise.all(clients.map((client) => client.advance("PT0S")));

  await sweepingDuring(sweepBoth, async () => {
    for (let meeting = 0; meeting < MEETINGS; meeting++) await meet();
  });
  await sweepBoth();
  const mailboxes = await Promise.all(clients.map((client) => client.mail("")));
  await Promise.all(servers.map(({ stop }) => stop("SIGTERM")));

  const mail = mailboxes.flat();
  expect(await withServer({ dynamodb, data }, {}, (server) => audit(server, diary, mail))).toEqual([]);
  // A reply address names one seat and its prompt.
  const turns = mail.filter(({ text }) => text.includes("Your move:")).map(({ replyTo }) => replyTo);
  expect(turns).toEqual([...new Set(turns)]);
  expect(Math.min(turns.length, ...mailboxes.map(({ length }) => length))).toBeGreaterThan(0);
  await annotate(`${diary.moves.length} moves, and ${mail.length} mails`);
});
