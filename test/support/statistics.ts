export const mean = (numbers) => numbers.reduce((total, number) => total + number, 0) / numbers.length;
export const percentile = (numbers, share) => numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length * share)];
export const median = (numbers) => percentile(numbers, 0.5);
