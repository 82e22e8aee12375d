/** The `params` that let a write be retried when its outcome is unknown. */
export function keyed(): { header: { "Idempotency-Key": string } } {
  return { header: { "Idempotency-Key": crypto.randomUUID() } };
}
