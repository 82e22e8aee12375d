import { html, htmlPage, type Markup } from "../../lib/html.ts";

/** No script runs in these pages, and no other page may frame them. */
const HEADERS = {
  "Content-Type": "text/html; charset=utf-8",
  // There is no form-action: browsers apply it to redirects too, and consent ends in a redirect to the app.
  "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; frame-ancestors 'none'",
  "X-Frame-Options": "DENY",
  "Referrer-Policy": "no-referrer",
};

export function pageResponse(title: string, body: Markup, status = 200): Response {
  return documentResponse(htmlPage(title, html`<main style="overflow-wrap:anywhere">${body}</main>`), status);
}

export function documentResponse(document: string, status: number): Response {
  return new Response(document, { status, headers: HEADERS });
}

export function alert(message: string): Markup {
  return html`<p role="alert"><strong>${message}</strong></p>`;
}

export function hidden(fields: Record<string, string>): Markup[] {
  return Object.entries(fields).map(([name, value]) => html`<input type="hidden" name="${name}" value="${value}">`);
}

/** `attributes` are the input's. Its text is large enough that a phone does not zoom in on it. */
export function field(label: string, attributes: Markup): Markup {
  return html`<p><label>${label}<br><input ${attributes} style="box-sizing:border-box;width:100%;max-width:24em;padding:8px;font:inherit"></label></p>`;
}

export function button(label: string, attributes: Markup = html``): Markup {
  return html`<button ${attributes} style="margin:0 8px 8px 0;padding:10px 16px;font:inherit">${label}</button>`;
}
