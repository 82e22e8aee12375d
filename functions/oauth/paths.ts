/** Relative to the public URL. */
export const OAUTH_PATHS = {
  metadata: "/.well-known/oauth-authorization-server",
  authorize: "/oauth/authorize",
  token: "/oauth/token",
  revoke: "/oauth/revoke",
  device: "/oauth/device",
  /** Short, because players type it. */
  devicePage: "/device",
} as const;
