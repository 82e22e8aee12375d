import type { News, Note } from "../notices/outbox.ts";
import type { Office } from "../office.ts";
import { HOW_TO_ACCEPT } from "./correspondence.ts";
import type { Letter } from "./letter.ts";
import { cardAddress } from "./replies/reply-address.ts";

export function newsLetter(office: Office, to: string, news: News): Letter {
  const { player, subject, paragraphs, path, thread, invitesTo } = news;
  const link = path === undefined ? undefined : { label: "Open it", link: office.publicUrl + path };
  const replyTo = invitesTo && cardAddress(office, { tournament: invitesTo, player });
  const { blocks } = noteLetter({ to, subject, paragraphs, link });
  return { to, subject, thread, replyTo, blocks: [...blocks, ...(replyTo ? [HOW_TO_ACCEPT] : [])] };
}

export function noteLetter({ to, subject, paragraphs, link }: Omit<Note, "id">): Letter {
  return { to, subject, blocks: [...paragraphs.map((paragraph) => ({ paragraph })), ...(link ? [link] : [])] };
}
