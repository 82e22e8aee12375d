/** Times and durations are in milliseconds, except in the public API. */
export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export function timestamp(time: number): string {
  return new Date(time).toISOString();
}

/** DynamoDB's time to live counts in seconds. */
export function epochSeconds(time: number): number {
  return Math.ceil(time / SECOND);
}

const DURATION =
  /^P(?=.)(?:(\d+)Y)?(?:(\d+)M)?(?:(\d+)W)?(?:(\d+)D)?(?:T(?=.)(?:(\d+)H)?(?:(\d+)M)?(?:(\d+(?:\.\d+)?)S)?)?$/;
const DURATION_UNITS = [365 * DAY, 30 * DAY, 7 * DAY, DAY, HOUR, MINUTE, SECOND];

/** An ISO 8601 duration such as `P3D` or `PT90M`. A month is 30 days and a year 365. */
export function parseDuration(text: string): number | undefined {
  const amounts = DURATION.exec(text.toUpperCase())?.slice(1);
  return (
    amounts && Math.round(DURATION_UNITS.reduce((total, unit, index) => total + unit * Number(amounts[index] ?? 0), 0))
  );
}

export function formatDuration(span: number): string {
  const part = (amount: number, unit: string): string => (amount > 0 ? `${amount}${unit}` : "");
  const days = part(Math.floor(span / DAY), "D");
  const time =
    part(Math.floor((span % DAY) / HOUR), "H") +
    part(Math.floor((span % HOUR) / MINUTE), "M") +
    part((span % MINUTE) / SECOND, "S");
  return days || time ? `P${days}${time && `T${time}`}` : "PT0S";
}
