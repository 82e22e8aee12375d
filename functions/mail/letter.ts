import type { Section } from "../games/core/game.ts";

/** A mail before it is laid out. Every string is plain text, whoever wrote it. */
export interface Letter {
  to: string;
  subject: string;
  /** Letters with the same thread are shown together. */
  thread?: string;
  /** The address that takes replies. Without it, the letter does not ask for one. */
  replyTo?: string;
  /** The inbox preview. It is above the reply mark and could be read as a reply, so it must hold no player's text. */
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
