import { html } from "../../lib/html.ts";
import {
  errorRedirectUrl,
  issueCode,
  type RedirectTarget,
  readCodeRequest,
  readRedirectTarget,
} from "../../oauth/code-flow.ts";
import { OAuthError } from "../../oauth/oauth-error.ts";
import { describeRedirect } from "../../oauth/redirects.ts";
import type { Call } from "../operations/call.ts";
import { type ConsentRequest, consentPage } from "./consent-page.ts";
import { alert, pageResponse } from "./pages.ts";

/** The app's request stays in the URL through the steps of consent, and is validated again at each. */
export async function authorizePage(call: Call, query: URLSearchParams, form: URLSearchParams): Promise<Response> {
  const { context } = call;
  let target: RedirectTarget | undefined;
  try {
    target = await readRedirectTarget(context, query);
    return await consentPage(call, consentRequestOf(call, target, query), form);
  } catch (error) {
    if (!(error instanceof OAuthError)) throw error;
    // A link, because anyone can register an app and a redirect would make this an open redirector (RFC 9700, 4.11).
    const back = target
      ? html`<p><a href="${errorRedirectUrl(context, target, error)}">Go back to ${describeRedirect(target.redirectUri)}</a></p>`
      : "";
    const body = html`<h1>The app's request is faulty</h1>${alert(error.message)}<p>Nothing has been shared.</p>${back}`;
    return pageResponse("The app's request is faulty", body, 400);
  }
}

function consentRequestOf({ context }: Call, target: RedirectTarget, query: URLSearchParams): ConsentRequest {
  const request = readCodeRequest(query);
  return {
    ...target,
    scopes: request.scopes,
    caution: html`Your answer will go to <strong>${describeRedirect(target.redirectUri)}</strong>.`,
    hiddenFields: {},
    allow: async (signIn) => redirect(await issueCode(context, target, request, signIn)),
    deny: async () =>
      redirect(errorRedirectUrl(context, target, new OAuthError("access_denied", "The player refused."))),
  };
}

/** 303, so that the browser does not send the form, with its mailed code, on to the app. */
function redirect(url: string): Response {
  return new Response(null, { status: 303, headers: { Location: url } });
}
