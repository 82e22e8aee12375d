export type FailedCheck = "VIRUS" | "SPAM" | "DMARC" | "SPF";

/** What a mail service found. Anything but `PASS` and `FAIL` says nothing. */
export type CheckResults = Partial<Record<"virus" | "spam" | "dmarc" | "dkim" | "spf", string>>;

/**
 * The secret reply address is the credential, so only an explicit FAIL refuses a mail: many honest domains publish
 * nothing to check. DMARC takes precedence. Then a good signature outweighs SPF, which any forwarding breaks. A bad
 * signature counts as none (RFC 6376, 6.1), since a gateway that adds a footer breaks it.
 */
export function failedCheck({ virus, spam, dmarc, dkim, spf }: CheckResults): FailedCheck | undefined {
  if (virus === "FAIL") return "VIRUS";
  if (spam === "FAIL") return "SPAM";
  if (dmarc === "FAIL") return "DMARC";
  return spf === "FAIL" && dmarc !== "PASS" && dkim !== "PASS" ? "SPF" : undefined;
}
