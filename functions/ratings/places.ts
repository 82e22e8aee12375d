/** Places come from results that the referee has checked, so a bad one is a bug. */
export function checkPlaces(players: number, places: readonly number[]): void {
  if (players >= 2 && places.length === players && places.every(Number.isFinite)) return;
  throw new RangeError(`Rating needs two or more players and a place for each, not [${places}] for ${players}.`);
}
