/** The table in docs/access.md is checked against this one. */
export const PRIVACY_LIMITS = {
  /** A page ends with the record that takes it past this. Escaped once more by Lambda, it is still far below 6 MB. */
  dataPageBytes: 1_000_000,
  /** And with the first that is ready after this, far within the 29 seconds of API Gateway. */
  dataPageSeconds: 10,
} as const;
