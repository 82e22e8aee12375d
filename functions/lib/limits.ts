/** Limits on requests, matches and clocks. Characters are UTF-16 units (most emoji are two). Daily limits use UTC. */
export const LIMITS = {
  /** A request's body. */
  bodyBytes: 524_288,
  /** Levels of a GraphQL query. */
  queryDepth: 10,
  /** What a GraphQL request may cost to run, and separately to validate. */
  queryCost: 20_000,
  /** Not counting those of `__typename`. */
  queryAliases: 15,
  /** Lexical tokens in a GraphQL query. */
  queryTokens: 5000,
  /** Open at once, square or curly. */
  queryBrackets: 100,
  /** The largest `limit` of a list. */
  pageSize: 100,
  /** A player's name. */
  nameCharacters: 60,
  /** A mail address. */
  addressCharacters: 254,
  /** A move's text. */
  moveCharacters: 8000,
  /** The salt that a player adds to a match's seed. */
  saltCharacters: 200,
  /** An `Idempotency-Key`. */
  idempotencyKeyCharacters: 200,
  /** An uploaded board, which `YAML_LIMITS` also applies to. */
  boardCharacters: 65_536,
  /** One remark of table talk. */
  talkCharacters: 1000,
  /** A player's private notes on one match. */
  notesCharacters: 20_000,
  /** A player's pencil marks on one match. */
  pencilMarks: 500,
  /** What a player has `opened` in one match. */
  openedIds: 500,
  /** A pencil mark's `subject`, or an id in `opened`. */
  annotationIdCharacters: 64,
  /** How many of a player's latest matches are looked at to say whether they are a `newcomer`. */
  newcomerMatches: 25,
  /** The longest turn or increment. The shortest turn is a minute. */
  turnDays: 30,
  /** The largest time bank. */
  bankDays: 180,
  /** For each player. */
  vacationDaysAYear: 30,
  /** A match whose seats are not all taken by then is called off. */
  formingDays: 14,
  /** With no clock, a turn this long ends the match. */
  idleDays: 90,
  /** Between the same two players in 24 hours, outside tournaments. Further ones are unrated. */
  ratedMatchesADayPerPair: 3,
  /** For each player. */
  blockedPlayers: 500,
  /** Table talk by one player. */
  remarksADay: 500,
  /** Counted three times for each player: for all their sessions, all their personal tokens and all their apps. Each further server process may add nine. */
  requestsAMinute: 600,
  /** Created by one player. */
  matchesADay: 200,
  /** Sent by one player. */
  invitationsADay: 100,
  /** Packs uploaded or replaced by one player. */
  uploadsADay: 100,
  /** Sign-in mails to one address, for each caller. */
  signInsAnHourPerAddress: 10,
  /** Sign-in mails to one address, for all callers together. */
  signInsAnHourPerAddressInAll: 30,
  /** From one IPv4 address or IPv6 /64. */
  signInsAnHourPerSource: 100,
  /** The life of a sign-in code or link. */
  signInMinutes: 15,
  /** Guesses at a code. The link still works after them. */
  signInTries: 5,
  /** A token expires when it has gone unused this long. */
  tokenIdleDays: 400,
} as const;
