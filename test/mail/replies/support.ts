import { layOut } from "../../../functions/mail/letters/layout.ts";
import { END_MARK, REPLY_MARK } from "../../../functions/mail/reply-marks.ts";

/** One of our mails, full of lines that would play. */
export function ourMail({ first = REPLY_MARK, last = END_MARK } = {}) {
  const blocks = [
    { paragraph: first },
    {
      paragraph: "It is your move. Accuse someone of the murder, or keep investigating. If all is lost, you may resign",
    },
    { command: "accuse Z 16 1" },
    { title: "How to answer", table: [["Move"], ["continue"], ["resign"]] },
    { paragraph: last },
  ];
  const mail = layOut({ to: "player@example.org", subject: "The Berwick Cases (a1b2c3)", blocks });
  return { ...mail, replyTo: `play+${"k".repeat(40)}@poisonpen.example` };
}
