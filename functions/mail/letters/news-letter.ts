import type { Context } from "../../context/context.ts";
import type { AccountMail, News } from "../../outbox/outbox.ts";
import type { Letter } from "../letter.ts";
import { replyAddress } from "../reply-address.ts";
import { HOW_TO_ACCEPT } from "./letter-parts.ts";

export async function newsLetter(context: Context, to: string, news: News): Promise<Letter> {
  const { player, subject, paragraphs, path, thread, invitesTo } = news;
  const link = path === undefined ? undefined : { label: "Open it", link: context.publicUrl + path };
  const replyTo = invitesTo && (await replyAddress(context, { tournament: invitesTo, player }));
  const { blocks } = accountLetter({ to, subject, paragraphs, link });
  return { to, subject, thread, replyTo, blocks: [...blocks, ...(replyTo ? [HOW_TO_ACCEPT] : [])] };
}

export function accountLetter({ to, subject, paragraphs, link }: Omit<AccountMail, "id">): Letter {
  return { to, subject, blocks: [...paragraphs.map((paragraph) => ({ paragraph })), ...(link ? [link] : [])] };
}
