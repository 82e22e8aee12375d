// Plain ASCII, so that the tokens come through any charset, and through a client that translates the words.
const REPLY_TOKEN = "~:~";
const END_TOKEN = "~::~";

/** The first line of every mail that invites a reply. */
export const REPLY_MARK = `${REPLY_TOKEN} Write your reply above this line ${REPLY_TOKEN}`;
/** Its last line. */
export const END_MARK = `${END_TOKEN} Yours faithfully, Poisonpen ${END_TOKEN}`;

export function hasReplyMark(line: string): boolean {
  return line.includes(REPLY_TOKEN);
}

export function hasEndMark(line: string): boolean {
  return line.includes(END_TOKEN);
}

/** Escapes the marks in a letter's body. A player who could insert an end mark could forge a rival's reply below it. */
export function withoutMarks(text: string): string {
  return text.replace(/~(?=[\p{Cf}\uFFFC]*:)/gu, "~ ");
}
