import { enqueue } from "../../functions/outbox/outbox.ts";
import { CLIENTS } from "./mime.ts";

/** Someone who plays from an inbox alone. */
export function inboxOf(server, email) {
  const letters = async () => (await server.mail(email)).filter(({ headers }) => headers.References);
  const newest = async () => (await letters()).at(-1);
  return {
    email,
    letters,
    newest,
    /** Answers the newest letter, unless `to` is another. Gives the mail's fate and the letters that came of it. */
    async reply(typed, { to = undefined, client = "gmailPlain", headers = {} } = {}) {
      const before = await letters();
      const raw = CLIENTS[client](to ?? before.at(-1), typed, headers);
      const fate = await server.inbound(raw);
      const answers = (await letters()).slice(before.length);
      return { raw, fate, answers, text: answers.map(({ text }) => text).join("\n") };
    },
  };
}

/** The lines that a letter offers to copy. */
export function linesToCopy(letter) {
  return [...(letter?.text ?? "").matchAll(/^ {4}(\S.*)$/gm)].map(([, line]) => line);
}

/** The first whole move that a letter offers, if it asks for one. */
export function exampleIn(letter) {
  const [, choices] = (letter?.text ?? "").split(/^Your choices\n-+$/m);
  return linesToCopy({ text: choices }).find((line) => !line.endsWith(":"));
}

/** The letters that come of an answer with these fields, queued as the mailroom would queue it. */
export async function answered(server, { email }, match, seat, fields) {
  const before = (await server.mail(email)).length;
  const notice = { kind: "ANSWER", match, seat, message: `answer ${before}`, paragraphs: ["Noted."], ...fields };
  await enqueue(server.running().context, notice);
  return (await server.mail(email)).slice(before);
}
