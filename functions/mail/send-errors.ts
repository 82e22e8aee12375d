/** The mail service has permanently refused this mail. Any other error from a mailer is retried. */
export class MailRefused extends Error {
  override name = "MailRefused";
  /** Whether the fault is with the address itself, so that no later mail would fare better. */
  readonly isDeadAddress: boolean;

  constructor({ isDeadAddress }: { isDeadAddress: boolean }) {
    super("The mail service refused the mail for good.");
    this.isDeadAddress = isDeadAddress;
  }
}

/** This recipient takes no mail for now, as when their mailbox is full. It is retried, but the failure is not ours. */
export class MailboxUnavailable extends Error {
  override name = "MailboxUnavailable";
  override message = "The recipient's mailbox takes no mail for now.";
}

/** The mail service wants us to send more slowly. This is not a failure, and raises no alarm. */
export class MailThrottled extends Error {
  override name = "MailThrottled";
  override message = "The mail service asked for a slower pace.";
}
