export const SENDER = "referee@example.org";
export const REPLY_DOMAIN = "play.example.org";
export const [ADA, BEN] = ["ada@example.org", "ben@club.example"];

/** Synthesized once, by stack.long.test.ts, for all of its parts. */
export const stack = {};

export const FUNCTIONS = ["api", "referee", "courier", "mailroom", "socket", "broadcaster"];
