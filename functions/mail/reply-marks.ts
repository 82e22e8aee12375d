// Plain ASCII, so that the marks come through any charset, and through a client that translates the words.
const END_TOKEN = "~::~";

/** Begins the first line of every mail that invites a reply, so that nothing of ours stands above it. */
export const REPLY_MARK = "~:~";
/** Its last line. */
export const END_MARK = `${END_TOKEN} Yours faithfully, Poisonpen ${END_TOKEN}`;

export function hasReplyMark(line: string): boolean {
  return line.includes(REPLY_MARK);
}

export function hasEndMark(line: string): boolean {
  return line.includes(END_TOKEN);
}

/** Escapes the marks in a letter's body. A player who could insert an end mark could forge a rival's reply below it. */
export function withoutMarks(text: string): string {
  return text.replace(/~(?=[\p{Cf}\uFFFC]*:)/gu, "~ ");
}
