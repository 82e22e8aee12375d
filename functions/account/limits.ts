/** Limits on a page of a player's data download. */
export const PRIVACY_LIMITS = {
  /** A page ends with the record that takes it past this. Escaped once more by Lambda, it is still far below 6 MB. */
  dataPageBytes: 1_000_000,
  /** A page also ends with the first record that is ready after this, far within the 29 seconds of API Gateway. */
  dataPageSeconds: 10,
} as const;
