/** Limits on OAuth apps and flows. */
export const OAUTH_LIMITS = {
  /** Registered at one time. */
  appsOfAPlayer: 20,
  /** Registrations by one player. */
  appsADay: 50,
  /** For each app. */
  redirectUris: 10,
  /** A redirect URI or website. */
  uriCharacters: 500,
  /** The `state` of an authorization request. */
  stateCharacters: 2000,
  /** The life of an authorization code. */
  authorizationCodeMinutes: 10,
  /** The life of an app's access token. */
  accessTokenMinutes: 60,
  /** The life of a device code. */
  deviceCodeMinutes: 15,
  /** The `interval` between polls in the device flow. */
  devicePollSeconds: 5,
  /** From one IPv4 address or IPv6 /64. */
  deviceCodesAnHourPerSource: 600,
  /** Forms sent to `/device`, which bounds guessing. Connecting an app takes three. */
  devicePagesAnHourPerSource: 100,
} as const;
