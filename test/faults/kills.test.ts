import { setTimeout as pause } from "node:timers/promises";
import { expect, it } from "vitest";
import { builtCommand } from "../support/cli.ts";
import { temporaryFolder } from "../support/folders.ts";
import { withServer } from "../support/server.ts";
import { audit } from "./audit.ts";
import { foundClub } from "./club.ts";
import { chance, KILLS } from "./plan.ts";

const poisonpen = builtCommand();

it(`loses nothing when the server is killed ${KILLS} times under load`, async ({ annotate }) => {
  const data = await temporaryFolder();
  const draw = chance("kills");
  const serve = () => poisonpen.serve("--data", data, "--no-rate-limits");
  let [running, kills, onAnswer] = [undefined, 0, () => {}];
  const { diary, meet } = await withServer({ data }, {}, (server) =>
    foundClub(
      server,
      () => [running.url],
      () => onAnswer(),
    ),
  );

  async function keepKilling() {
    while (kills < KILLS) {
      let answers = 5 + draw.below(60);
      await new Promise((enough) => {
        onAnswer = () => --answers === 0 && enough();
      });
      await pause(draw.below(30));
      await running.stop("SIGKILL");
      kills++;
      running = await serve();
    }
  }
  async function keepPlaying() {
    while (kills < KILLS) await meet();
  }

  running = await serve();
  await Promise.all([keepKilling(), keepPlaying()]);
  await running.stop("SIGKILL");

  expect(await withServer({ data }, {}, (server) => audit(server, diary))).toEqual([]);
  expect(diary.repeats).toBeGreaterThan(KILLS);
  await annotate(`${diary.moves.length} moves, and ${diary.tournaments.length} tournaments`);
});
