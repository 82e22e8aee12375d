export interface Envelope {
  from: string;
  to: string;
}

/** What the text of a rejection tells us, whether it came by SMTP or from SES. */
export interface RejectionText {
  /** In lower case, and without addresses or links, so that no player's address can pass for a reason. */
  words: string;
  /** It speaks of our address, our account or our sending, whatever else it says. */
  isAboutUs: boolean;
  /** SES's sandbox takes mail only for verified addresses, and this recipient's is the only one that is not. */
  isUnverifiedRecipient: boolean;
  /** It objects to what this letter holds, or to its size. */
  isAboutContent: boolean;
}

const ADDRESS = /[^\s<>()[\],;:"]+@[a-z\d.-]*[a-z\d]/g;
const LINK = /https?:\S+/g;

const OUR_SENDING = /\bsend(er|ing)?\b|submission|outbound|outgoing|relay|daily|hourly|per (hour|day)/;
const OUR_REPUTATION =
  /authenticat|client host|your (account|domain|ip|mailbox|server)|\b(spf|dkim|dmarc)\b|reputation/;
const CONTENT = /\b(spam|virus|malware|phishing|content)\b|(message|mail) (size|length|(is )?too (big|large|long))/;

export function readRejectionText(text: string, { from, to }: Envelope): RejectionText {
  const plain = text.toLowerCase().replace(LINK, "");
  const named: string[] = plain.match(ADDRESS) ?? [];
  const rest = plain.replace(ADDRESS, "");
  const words = rest.replaceAll(domainOf(to), "");
  return {
    words,
    isAboutUs: named.includes(from) || OUR_SENDING.test(words) || OUR_REPUTATION.test(words),
    isUnverifiedRecipient: words.includes("not verified") && named.includes(to) && !rest.includes(domainOf(from)),
    isAboutContent: CONTENT.test(words) && !words.includes("account"),
  };
}

function domainOf(address: string): string {
  return address.slice(address.indexOf("@") + 1);
}
