/** Limits on replies by mail. */
export const REPLY_LIMITS = {
  /** Later ones are not read. */
  movesInAReply: 50,
  /** Not counting quoted mail. Later paragraphs are not read. */
  linesInAReply: 300,
  /** Replies with moves, for each player. One answer says that the rest play nothing. */
  repliesAnHour: 300,
  /** Replies with the same moves, for each prompt. One answer says so. */
  sameRepliesADay: 5,
  /** Replies that play nothing, for each prompt. Past it, only a reply that plays something is answered. */
  fruitlessRepliesADay: 20,
} as const;
