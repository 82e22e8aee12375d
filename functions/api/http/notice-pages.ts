import { type Handler, Hono } from "hono";
import { confirmAddress, pendingAddressChange } from "../../account/address-change.ts";
import type { Context } from "../../context/context.ts";
import { html, type Markup } from "../../lib/html.ts";
import { asProblem, PROBLEMS, Problem } from "../../lib/problem.ts";
import { deadlineFeed } from "../../notifications/deadline-feed.ts";
import { type MailChoice, type Preferences, preferencesOf } from "../../notifications/preferences.ts";
import { setMuted, updateSettings } from "../../notifications/settings.ts";
import { findAccount, playerOf } from "../../players/accounts.ts";
import { playerInLinkToken, type SignedLink, verifyLinkToken } from "../../players/tokens/signed-links.ts";
import type { ApiEnv } from "../operations/call.ts";
import { CALENDAR_TYPE } from "../operations/operation.ts";
import { alert, button, pageResponse } from "./pages.ts";

/** A request for one of these pages. `choice` is absent from a GET, and empty in a mail client's one-click POST. */
interface LinkRequest {
  context: Context;
  token: string;
  match: string | undefined;
  choice: string | undefined;
}

const MAIL_CHOICES: { mail: MailChoice; label: string; state: string }[] = [
  {
    mail: "OFF",
    label: "Send me no mail",
    state: "You get no mail, but for what you ask for, such as a sign-in code.",
  },
  { mail: "DIGEST", label: "Send me one digest a day", state: "You get a daily digest, and whatever cannot wait." },
  { mail: "IMMEDIATE", label: "Mail me each notice", state: "You get a mail for each notice." },
];

/** The pages that notices link to. Mail scanners follow links, so only a POST changes anything. */
export function noticePages(): Hono<ApiEnv> {
  const methods = ["GET", "POST"];
  return new Hono<ApiEnv>()
    .on(methods, "/unsubscribe/:token", linkPage("Your mail", unsubscribe))
    .on(methods, "/refuse-invitations/:token", linkPage("Invitations", refuseInvitations))
    .on(methods, "/confirm-address/:token", linkPage("Confirm your address", confirm))
    .get("/calendar/:file", async ({ req, body, var: { call } }) => {
      const feed = await deadlineFeed(call.context, req.param("file").replace(/\.ics$/, ""));
      return body(feed, 200, { "Content-Type": CALENDAR_TYPE });
    });
}

async function unsubscribe(link: LinkRequest): Promise<Markup> {
  const { context, match, choice } = link;
  const player = await linkOwner(link, "unsubscribe");
  const caller = Promise.resolve(player);
  if (match !== undefined && (choice === "mute" || choice === "unmute")) {
    await setMuted(context, caller, match, choice === "mute");
  } else if (choice !== undefined) {
    await updateSettings(context, caller, { mail: MAIL_CHOICES.find(({ mail }) => mail === choice)?.mail ?? "OFF" });
  }

  const preferences = await preferencesOf(context, player).read();
  const lines = MAIL_CHOICES.filter(({ mail }) => mail === preferences.mail).map(({ state }) => status(state));
  const offers = MAIL_CHOICES.filter(({ mail }) => mail !== preferences.mail).map(({ mail, label }) =>
    choiceButton(mail, label),
  );
  return html`${lines}${offers}${match === undefined ? "" : muteControls(preferences, match)}
<p>Whichever you choose, your matches go on and their clocks run.</p>`;
}

function muteControls({ mutedMatches }: Preferences, match: string): Markup {
  return mutedMatches.includes(match)
    ? html`${status("This match is muted.")}${choiceButton("unmute", "Unmute this match")}`
    : choiceButton("mute", "Mute only this match");
}

async function refuseInvitations(link: LinkRequest): Promise<Markup> {
  const { context, choice } = link;
  const player = await linkOwner(link, "refuse-invitations");
  if (choice !== undefined) await updateSettings(context, Promise.resolve(player), { invitations: choice === "allow" });
  return (await preferencesOf(context, player).read()).invitations
    ? html`${status("You are told when someone invites you to play.")}${choiceButton("refuse", "Refuse all invitations")}`
    : html`${status("You will hear of no more invitations. Those who send them cannot tell.")}${choiceButton("allow", "Allow invitations again")}`;
}

async function confirm({ context, token, choice }: LinkRequest): Promise<Markup> {
  const { account, to } = await pendingAddressChange(context, token);
  const { name } = playerOf(account);
  if (choice === undefined) {
    return html`<p>Go on only if you are the player <strong>${name}</strong>. That account will then sign in, and get its mail, at ${to}.</p>
${choiceButton("confirm", "Use this address")}`;
  }
  await confirmAddress(context, token);
  return status(`${name} now signs in, and gets mail, at ${to}.`);
}

async function linkOwner({ context, token }: LinkRequest, purpose: SignedLink["purpose"]): Promise<string> {
  const account = await findAccount(context, playerInLinkToken(token));
  if (account && verifyLinkToken(context, token, { purpose, player: account.id, binding: account.address }))
    return account.id;
  throw new Problem("NOT_FOUND", "That link is incomplete, or its account no longer uses this address.");
}

function linkPage(title: string, render: (link: LinkRequest) => Promise<Markup>): Handler<ApiEnv> {
  const show = (body: Markup, status: number): Response =>
    pageResponse(`${title} · Poisonpen`, html`<h1>${title}</h1>\n${body}`, status);

  return async ({ req, var: { call } }) => {
    const { context } = call;
    const choice = req.method === "POST" ? (new URLSearchParams(await req.text()).get("choice") ?? "") : undefined;
    try {
      return show(await render({ context, token: req.param("token") ?? "", match: req.query("match"), choice }), 200);
    } catch (error) {
      const { code, message } = asProblem(error, context.log);
      return show(alert(message), PROBLEMS[code].status);
    }
  };
}

function status(text: string): Markup {
  return html`<p role="status"><strong>${text}</strong></p>\n`;
}

function choiceButton(choice: string, label: string): Markup {
  return html`<form method="post">${button(label, html`name="choice" value="${choice}"`)}</form>\n`;
}
