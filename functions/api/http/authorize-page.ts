import { allowCode, type Return, readCodeRequest, readReturn, refusalUrl } from "../../access/code-flow.ts";
import { OAuthError } from "../../access/oauth-error.ts";
import { describeRedirect } from "../../access/redirects.ts";
import { html } from "../../html.ts";
import type { Call } from "../operations/call.ts";
import { type ConsentRequest, consentPage } from "./consent-page.ts";
import { alert, pageResponse } from "./pages.ts";

/** The app's request stays in the URL through the steps of consent, and is validated again at each. */
export async function authorizePage(call: Call, query: URLSearchParams, form: URLSearchParams): Promise<Response> {
  const { office } = call;
  let callback: Return | undefined;
  try {
    callback = await readReturn(office, query);
    return await consentPage(call, consentRequestOf(call, callback, query), form);
  } catch (error) {
    if (!(error instanceof OAuthError)) throw error;
    // A link, because anyone can register an app and a redirect would make this an open redirector (RFC 9700, 4.11).
    const back = callback
      ? html`<p><a href="${refusalUrl(office, callback, error)}">Go back to ${describeRedirect(callback.redirectUri)}</a></p>`
      : "";
    const body = html`<h1>The app's request is faulty</h1>${alert(error.message)}<p>Nothing has been shared.</p>${back}`;
    return pageResponse("The app's request is faulty", body, 400);
  }
}

function consentRequestOf({ office }: Call, callback: Return, query: URLSearchParams): ConsentRequest {
  const request = readCodeRequest(query);
  return {
    ...callback,
    scopes: request.scopes,
    caution: html`Your answer will go to <strong>${describeRedirect(callback.redirectUri)}</strong>.`,
    hiddenFields: {},
    allow: async (proven) => redirect(await allowCode(office, callback, request, proven)),
    deny: async () => redirect(refusalUrl(office, callback, new OAuthError("access_denied", "The player refused."))),
  };
}

/** 303, so that the browser does not send the form, with its mailed code, on to the app. */
function redirect(url: string): Response {
  return new Response(null, { status: 303, headers: { Location: url } });
}
