import { unescape as decodePercents } from "node:querystring";
import { ImapFlow } from "imapflow";
import { MINUTE, SECOND } from "../../../functions/lib/time.ts";
import { isLoopbackHost } from "../../common/loopback.ts";

export interface ImapAccount {
  host: string;
  port: number;
  /** TLS from the start, as opposed to STARTTLS. */
  secure: boolean;
  checksCertificate: boolean;
  user: string;
  password: string;
  folder: string;
}

const TIMEOUTS = { connectionTimeout: 10 * SECOND, greetingTimeout: 10 * SECOND, socketTimeout: MINUTE };

/** From a URL such as `imaps://user:password@host:993/INBOX`. */
export function parseImapUrl(text: string): ImapAccount {
  const url = new URL(text);
  const secure = url.protocol === "imaps:";
  return {
    host: url.hostname.replace(/^\[|\]$/g, ""),
    port: Number(url.port) || (secure ? 993 : 143),
    secure,
    // Spelt as in an SMTP URL.
    checksCertificate: url.searchParams.get("tls.rejectUnauthorized") !== "false",
    user: decodePercents(url.username),
    password: decodePercents(url.password),
    folder: decodePercents(url.pathname.replace(/^\/|\/$/g, "")) || "INBOX",
  };
}

/** A client, not yet connected, whose password leaves this machine only under TLS. */
export function imapClient({ host, port, secure, checksCertificate, user, password }: ImapAccount): ImapFlow {
  const client = new ImapFlow({
    host,
    port,
    secure,
    // True insists on it. On loopback it would only trip over a certificate that is for the server's public name.
    doSTARTTLS: secure ? undefined : !isLoopbackHost(host),
    tls: { rejectUnauthorized: checksCertificate },
    auth: { user, pass: password },
    logger: false,
    disableAutoIdle: true,
    ...TIMEOUTS,
  });
  // An error also closes the connection and fails the command under way, and it is dealt with there.
  return client.on("error", () => {});
}
