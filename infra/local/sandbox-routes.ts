import { Hono, type HonoRequest } from "hono";
import { parseJsonObject } from "../../functions/api/rest/arguments.ts";
import type { Context } from "../../functions/context/context.ts";
import { html, htmlPage, type Markup, preformatted } from "../../functions/lib/html.ts";
import { invalidInput, Problem } from "../../functions/lib/problem.ts";
import { DAY, parseDuration, timestamp } from "../../functions/lib/time.ts";
import { readSesEvent } from "../../functions/mail/replies/mime/ses-events.ts";
import { applySuppression, MAIL_OUTCOMES, receiveMail } from "../../functions/mail/replies/receive.ts";
import { parseAddress } from "../../functions/players/address.ts";
import type { Received, Sandbox } from "./sandbox.ts";
import type { Workers } from "./workers.ts";

const LOOPBACK = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;
const MAX_CLOCK_OFFSET = 100 * 365 * DAY;
const MAILS_SHOWN = 50;

export function sandboxRoutes(sandbox: Sandbox, context: Context, workers: Workers): Hono {
  return new Hono()
    .use(({ req }, next) => {
      // These routes hand out sign-in codes, so no web page may reach them: not by a request across origins, and not
      // by pointing a name of its own at this machine.
      const [host = "", origin] = [req.header("Host"), req.header("Origin")];
      if (LOOPBACK.test(host) && (origin === undefined || origin === `http://${host}`)) return next();
      throw new Problem("FORBIDDEN", "The sandbox's routes answer only on a loopback Host, and to no other Origin.");
    })
    .get("/mail", async ({ req, json, html }) => {
      await workers.quiet();
      const to = req.query("to");
      // In a query a bare "+" arrives as a space, and an address has none.
      const items = sandbox.mailTo(to ? parseAddress(to.trim().replaceAll(" ", "+")) : undefined);
      return req.header("Accept")?.includes("text/html") ? html(mailboxPage(items, to ?? "")) : json({ items });
    })
    .post("/inbound", async ({ req, json }) => {
      const raw = Buffer.from(await req.arrayBuffer());
      const event = readSesEvent(raw.toString());
      const outcome = await (event && event.kind !== "RECEIVED"
        ? applySuppression(context, event)
        : receiveMail(context, raw));
      await workers.quiet();
      return json({ fate: outcome, detail: MAIL_OUTCOMES[outcome] });
    })
    .post("/clock", async ({ req, json }) => {
      const span = parseDuration(await readStringField(req, "advance"));
      if (span === undefined || sandbox.offset() + span > MAX_CLOCK_OFFSET) {
        throw invalidInput('advance must be an ISO 8601 duration such as "P3D", and 100 years in all at most.');
      }
      await workers.quiet();
      await sandbox.advance(span);
      await workers.settle();
      return json({ now: timestamp(context.now()) });
    })
    .post("/seed", async ({ req, json }) => {
      const seed = await readStringField(req, "seed");
      sandbox.chooseSeed(seed);
      return json({ seed });
    });
}

async function readStringField(request: HonoRequest, field: string): Promise<string> {
  const value = parseJsonObject(new Uint8Array(await request.arrayBuffer()))[field];
  if (typeof value === "string") return value;
  throw invalidInput(`${field} is required, and must be a string.`);
}

function mailboxPage(mails: Received[], to: string): string {
  const entry = (mail: Received, index: number): Markup =>
    html`<details ${index === 0 ? "open" : ""}><summary>${mail.subject} <small>to ${mail.to}</small></summary>
<iframe title="${mail.subject}" sandbox="allow-top-navigation-by-user-activation" srcdoc="${mail.html.replace("<head>", '<head><base target="_top">')}" style="width:100%;height:70vh;border:1px solid #d8cdb4"></iframe>
<details><summary>As text</summary>${preformatted(mail.text)}</details></details>\n`;

  return htmlPage(
    "Sandbox mailbox",
    html`<h1>Sandbox mailbox</h1>
<form><label>To <input name="to" value="${to}"></label> <button>Show</button></form>
<p>${mails.length === 0 ? "No mail yet." : `The newest ${Math.min(MAILS_SHOWN, mails.length)} of ${mails.length}.`}</p>
${mails.slice(-MAILS_SHOWN).toReversed().map(entry)}`,
  );
}
