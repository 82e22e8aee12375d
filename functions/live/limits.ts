/** Limits on WebSockets. A player is counted as for `requestsAMinute`, and callers with no token by network address. */
export const LIVE_LIMITS = {
  /** Open at once, for one player. */
  sockets: 50,
  /** On one socket. */
  subscriptionsOnASocket: 20,
  /** On all of one player's sockets. */
  subscriptions: 100,
  /** Open at once on a self-hosted server. */
  socketsInAll: 10_000,
  /** A socket is closed after this long, and its client reconnects. */
  socketMinutes: 120,
  /** One message from a client. */
  messageBytes: 32_768,
  /** One message to a client. A larger result is replaced by an error. */
  resultBytes: 128_000,
} as const;
