/** The limits on mail that comes in. The table in docs/mail.md is checked against this one. */
export const REPLY_LIMITS = {
  movesInAReply: 50,
  linesInAReply: 300,
  repliesAnHour: 300,
  sameRepliesADay: 5,
  fruitlessRepliesADay: 20,
} as const;
