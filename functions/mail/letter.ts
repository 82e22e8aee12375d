import type { Part, Suggestion } from "../games/core/letters.ts";

/** A mail before it is laid out. Every string is plain text, whoever wrote it. */
export interface Letter {
  to: string;
  subject: string;
  /** Letters with the same thread are shown together. */
  thread?: string;
  /** The address that takes replies. Without it, the letter does not ask for one. */
  replyTo?: string;
  /** The first is what an inbox shows as a preview. */
  blocks: Block[];
}

export type Block =
  | Part
  /** One line to copy into a reply, or to tap. */
  | { command: string }
  /** Several, with their explanations. */
  | { title?: string; choices: Suggestion[] }
  | (Link & { prominent?: boolean })
  | { smallPrint: (string | Link)[] };

export interface Link {
  link: string;
  label: string;
}

export interface Mail {
  to: string;
  subject: string;
  replyTo?: string;
  text: string;
  html: string;
  headers: Record<string, string>;
}

/** Resolves once a mail service has taken the mail. */
export type Mailer = (mail: Mail) => Promise<void>;
