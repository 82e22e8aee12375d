import fc from "fast-check";
import { it } from "vitest";
import { openClub, playOut, seasons } from "./club.ts";
import { STEPS } from "./steps.ts";
import { openWorld } from "./world.ts";

const { SEASONS = "8", SEED = "1", SHRINK } = process.env;

it("keeps its promises through seasons in which anything may happen", { timeout: 0 }, async () => {
  const tally = {};
  const steps = fc.commands(STEPS, { maxCommands: 40, size: "max" });
  const property = fc.asyncProperty(seasons, steps, async (season, commands) => {
    const world = await openWorld();
    try {
      const club = await openClub(world, season);
      await fc.asyncModelRun(() => ({ model: tally, real: club }), commands);
      await playOut(club);
    } finally {
      await world.close();
    }
  });
  await fc.assert(property, { seed: Number(SEED), numRuns: Number(SEASONS), endOnFailure: SHRINK === "no" });
  if (process.env.SEASONS) console.log(`${SEASONS} seasons from seed ${SEED}:`, tally);
});
