import { sum } from "../../functions/lib/lists.ts";

export const mean = (numbers) => sum(numbers) / numbers.length;
export const percentile = (numbers, share) => numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length * share)];
export const median = (numbers) => percentile(numbers, 0.5);
