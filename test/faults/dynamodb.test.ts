import { expect, it } from "vitest";
import { sharedServer } from "../support/server.ts";
import { audit } from "./audit.ts";
import { badDay } from "./bad-day.ts";
import { foundClub } from "./club.ts";
import { chance, MEETINGS } from "./plan.ts";
import { sweepingDuring } from "./sweeps.ts";

let skipped = 0;
const server = sharedServer({}, { now: () => Date.now() + skipped });

it("loses nothing when DynamoDB throttles, times out, cuts pages short and lags", async ({ annotate }) => {
  const { diary, meet } = await foundClub(server);
  const sdkTries = await server.running().database.client.config.maxAttempts();
  const { intercept, met, commands } = badDay(chance("dynamodb"), sdkTries);
  const mend = server.intercept(intercept);

  // Time runs fast, so that back-offs end. Claims run out under workers that are still alive, too.
  const hurrying = setInterval(() => (skipped += 30_000), 1000);
  await sweepingDuring(
    () => server.settle().catch(() => "A sweep can fail like anything else."),
    async () => {
      for (let meeting = 0; meeting < MEETINGS; meeting++) await meet();
    },
  ).finally(() => clearInterval(hurrying));
  mend();

  expect(await audit(server, diary)).toEqual([]);
  expect(Object.keys(met).filter((fault) => met[fault] === 0)).toEqual([]);
  const errors = server.logged.filter(({ error }) => error).map(({ error }) => error);
  expect(new Set(errors)).toEqual(new Set(["ProvisionedThroughputExceededException", "TimeoutError"]));
  // A batch of writes could leave some undone, and none is made.
  expect([...commands].filter((command) => !/^((BatchGet|Get|Put|Update|Delete)Item|Query)$/.test(command))).toEqual(
    [],
  );
  await annotate(`${diary.moves.length} moves through ${JSON.stringify(met)}`);
});
