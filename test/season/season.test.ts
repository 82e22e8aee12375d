import fc from "fast-check";
import { it } from "vitest";
import { openClub, playOut, seasons } from "./club.ts";
import { STEPS } from "./steps.ts";
import { openWorld } from "./world.ts";

const { SEASONS = "4", SEED = "1" } = process.env;

it("keeps its promises through seasons in which anything may happen", { timeout: 0 }, async () => {
  const stepsTaken = {};
  const steps = fc.commands(STEPS, { maxCommands: 40, size: "max" });
  const property = fc.asyncProperty(seasons, steps, async (season, commands) => {
    const world = await openWorld();
    try {
      const club = await openClub(world, season);
      await fc.asyncModelRun(() => ({ model: stepsTaken, real: club }), commands);
      await playOut(club);
    } finally {
      await world.close();
    }
  });
  await fc.assert(property, { seed: Number(SEED), numRuns: Number(SEASONS), unbiased: true });
  if (process.env.SEASONS) console.log(`${SEASONS} seasons from seed ${SEED}: ${JSON.stringify(stepsTaken)}`);
});
