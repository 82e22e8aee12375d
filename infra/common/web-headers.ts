/** Sent with every file of the web client, by whatever serves it. Nothing inline runs, and no other origin is reached. */
export const WEB_HEADERS = {
  "Content-Security-Policy": [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    // A case's drawings are shown as images, in which no script can run.
    "img-src 'self' data:",
    "connect-src 'self'",
    "manifest-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    "require-trusted-types-for 'script'",
    "trusted-types service-worker",
  ].join("; "),
  "Referrer-Policy": "no-referrer",
};
