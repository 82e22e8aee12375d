import type { ImapFlowError } from "imapflow";
import type { ImapAccount } from "./connection.ts";

export interface MailboxFault {
  /** In our own words. The server's are left out, since it may repeat the command that had the password. */
  cause: string;
  /** Waiting will not mend it. */
  isMisconfigured: boolean;
}

/** RFC 5530's codes for a sign-in that may work later. */
const TEMPORARY = ["UNAVAILABLE", "INUSE", "LIMIT", "SERVERBUG"];
const BAD_CERTIFICATE = /CERT|UNABLE_TO_VERIFY|UNABLE_TO_GET_ISSUER/;

const NETWORK_FAULTS: [RegExp, string][] = [
  [/^ECONNREFUSED$/, "refuses connections"],
  [/^(ENOTFOUND|EAI_AGAIN)$/, "has a name that cannot be resolved"],
  [/^E(HOST|NET)UNREACH$/, "cannot be reached"],
  [/^GREETING_TIMEOUT$/, "sends no IMAP greeting. If the port is for TLS, use imaps://"],
  [/TIME(D)?OUT$/, "does not answer"],
  [/^(NoConnection|EConnectionClosed|ClosedAfterConnect|ECONNRESET|EPIPE)/, "closed the connection"],
];

export function describeFault(error: unknown, { host, port, folder }: ImapAccount): MailboxFault {
  const details: Partial<ImapFlowError> = error instanceof Error ? error : {};
  const { code = "", serverResponseCode = "", responseStatus } = details;
  const fault = (words: string, isMisconfigured: boolean): MailboxFault => ({
    cause: `The mail server in --imap (${host}:${port}) ${words}.`,
    isMisconfigured,
  });

  const network = NETWORK_FAULTS.find(([form]) => form.test(code));
  if (network) return fault(network[1], false);
  if (BAD_CERTIFICATE.test(code))
    return fault(`has a certificate that is not trusted (${code}). NODE_EXTRA_CA_CERTS can name its issuer`, true);
  if (/^(ERR_SSL|EPROTO$)/.test(code)) return fault("does not speak TLS on that port. For STARTTLS, use imap://", true);
  if (details.tlsFailed) return fault("does not offer STARTTLS, so the password was not sent. Use imaps://", true);
  if (TEMPORARY.includes(serverResponseCode)) return fault(`is out of service for now (${serverResponseCode})`, false);
  if (details.authenticationFailed)
    return fault("refused the user name or password. Some providers need an app password", true);
  if (details.mailboxMissing) return fault(`has no folder ${JSON.stringify(folder)}`, true);
  if (responseStatus) return fault(`refused a command (${serverResponseCode || responseStatus})`, false);
  return { cause: `The mailbox could not be read (${code || details.name}).`, isMisconfigured: false };
}
