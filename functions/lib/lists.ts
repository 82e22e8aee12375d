/** For a value that an invariant guarantees. A missing one is a bug, never bad input. */
export function assertDefined<T>(value: T | null | undefined): T {
  if (value === undefined || value === null) throw new Error("A value that the rules guarantee is missing.");
  return value;
}

/** 0, 1, … up to but not including `length`. */
export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function count<T>(items: readonly T[], predicate: (item: T) => boolean): number {
  return items.filter(predicate).length;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function distinct<T>(items: readonly T[]): T[] {
  return [...new Set(items)];
}

export function without<T>(items: readonly T[], unwanted: readonly T[]): T[] {
  return items.filter((item) => !unwanted.includes(item));
}

export function firstDuplicate<T>(items: readonly T[]): T | undefined {
  return items.find((item, index) => items.indexOf(item) < index);
}

export function ascending(numbers: readonly number[]): number[] {
  return numbers.toSorted((a, b) => a - b);
}
