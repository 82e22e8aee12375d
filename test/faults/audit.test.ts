import { DeleteItemCommand, PutItemCommand } from "@aws-sdk/client-dynamodb";
import { beforeAll, expect, it, onTestFinished } from "vitest";
import { matchJournal } from "../../functions/matches/store/repository.ts";
import { TABLE_NAMES } from "../../infra/local/database/dynamodb.ts";
import { sharedServer } from "../support/server.ts";
import { audit } from "./audit.ts";
import { foundClub } from "./club.ts";

const server = sharedServer();
let diary: object;

beforeAll(async () => {
  const club = await foundClub(server);
  await club.meet();
  ({ diary } = club);
  expect(await audit(server, diary)).toEqual([]);
}, 600_000);

const kindsFound = async (audited = server) =>
  [...new Set((await audit(audited, diary)).map((finding) => finding.split(":")[0]))].sort();

/** Takes items out of the store until the test is over. */
async function lose(table, isLost) {
  const [{ client }, TableName] = [server.running().database, TABLE_NAMES[table]];
  for (const Item of (await server.dump(table)).filter(isLost)) {
    const { id, part, revision } = Item;
    await client.send(new DeleteItemCommand({ TableName, Key: { id, ...(part ? { part } : { revision }) } }));
    onTestFinished(() => client.send(new PutItemCommand({ TableName, Item })));
  }
}

it("finds an acknowledged move that is gone", async () => {
  const { match } = diary.moves.find(({ text }) => text.startsWith("say"));
  await lose("journal", ({ id, revision }) => id.S === match && revision.N === "3");
  expect(await kindsFound()).toEqual(expect.arrayContaining(["move", "replay"]));
});

it("finds a prompt that nobody was told of", async () => {
  expect(await kindsFound({ ...server, mail: async () => [] })).toEqual(["mail"]);
});

it("finds a waiting match that is in no list", async () => {
  await lose("directory", ({ waitingOn }) => waitingOn);
  expect(await kindsFound()).toEqual(["list"]);
});

it("finds a tournament that counts a match which was never played", async () => {
  const { match } = diary.moves.find(({ text }) => text === "resign");
  await lose("journal", ({ id }) => id.S === match);
  expect(await kindsFound()).toContain("tournament");
});

it("finds a move that was stored twice", async () => {
  const history = matchJournal(server.running().context, diary.moves.find(({ text }) => text.startsWith("say")).match);
  const { revision, state } = await history.newest();
  const { record } = await history.seek(revision, ({ deed }) => deed.kind === "move");
  await history.append(revision + 1, record, state);
  expect((await audit(server, diary)).join("\n")).toMatch(/^move: .* is there 2 times, not 1$/m);
});
