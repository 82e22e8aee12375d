/** The table in docs/notifications.md is checked against this one. */
export const NOTICE_LIMITS = {
  endpointsAnOwner: 10,
  endpointUrlCharacters: 2000,
  endpointLabelCharacters: 60,
  pingsAnHour: 60,
  deliveriesLogged: 50,
  retryDays: 3,
  oldSecretHours: 24,
  mutedMatches: 1000,
  digestNotices: 100,
  strangersADay: 30,
  invitationLettersADay: 10,
  addressChangesADay: 10,
  addressChangeHours: 24,
} as const;
