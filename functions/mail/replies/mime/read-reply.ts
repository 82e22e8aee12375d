import type { Email } from "postal-mime";
import { distinct } from "../../../lib/lists.ts";
import { declaresItselfAutomatic, soundsAutomatic } from "./auto-replies.ts";
import { addressesIn, parseMime } from "./parse-mime.ts";
import { extractReplyText } from "./reply-text.ts";

export interface Reply {
  /** In lower case. Absent unless the mail names exactly one author. */
  from: string | undefined;
  senderName: string;
  subject: string;
  /** From the headers, in lower case. Prefer the envelope's recipients where there is an envelope. */
  recipients: string[];
  messageId: string | undefined;
  isAutomatic: boolean;
  /** It is taken for automatic by its wording alone, which a person who is going away might use too. */
  onlySoundsAutomatic: boolean;
  typed: string;
  signature: string;
}

const SENDER_NAME_CHARACTERS = 200;
const SUBJECT_CHARACTERS = 500;

/** Never rejects: input that does not parse gives an empty reply with no sender. */
export async function readReply(raw: Uint8Array): Promise<Reply> {
  const mail: Email = (await parseMime(raw)) ?? { headers: [], headerLines: [], attachments: [] };
  const authors = addressesIn(mail, "from");
  const { typed, signature } = extractReplyText(mail);
  const isDeclared = declaresItselfAutomatic(mail);
  const onlySoundsAutomatic = !isDeclared && soundsAutomatic(mail, typed);
  return {
    from: authors.length === 1 ? authors[0] : undefined,
    // Truncated, because it is compared with every line of the reply.
    senderName: mail.from?.name.slice(0, SENDER_NAME_CHARACTERS) ?? "",
    subject: (mail.subject ?? "").replace(/\s+/g, " ").slice(0, SUBJECT_CHARACTERS),
    recipients: distinct(addressesIn(mail, "to", "cc", "delivered-to", "x-original-to")),
    messageId: mail.messageId,
    isAutomatic: isDeclared || onlySoundsAutomatic,
    onlySoundsAutomatic,
    typed,
    signature,
  };
}
