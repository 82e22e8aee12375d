import type { Section } from "../games/core/game.ts";

/** A mail before it is laid out. Every string is plain text, whoever wrote it. */
export interface Letter {
  to: string;
  subject: string;
  /** Letters with the same thread are shown together. */
  thread?: string;
  /** Where an answer is read. Without it the letter invites none. */
  replyTo?: string;
  /** What an inbox shows beside the subject. It stands above the reply mark, so it must hold no player's words. */
  preview?: string;
  blocks: Block[];
}

export type Block =
  | { paragraph: string }
  /** Something to paste. */
  | { command: string }
  | { link: string; label: string; prominent?: boolean }
  | Section;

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
