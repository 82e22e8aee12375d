import { chanceFrom } from "../../functions/games/core/chance.ts";

const IS_SHORT = process.env.FAULTS === "short";

/** It fixes which faults come, and in what order. Which call each one meets is up to the machine's timing. */
export const chance = chanceFrom(process.env.FAULTS_SEED ?? "faults");

export const KILLS = IS_SHORT ? 4 : 30;
export const MEETINGS = IS_SHORT ? 1 : 5;
