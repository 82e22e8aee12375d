import type { SQSBatchResponse, SQSEvent } from "aws-lambda";
import { errorFields, type Log } from "../lib/log.ts";

/** A message that fails goes back on the queue by itself. Nothing is thrown, since Lambda would log the error's text. */
export function queueHandler(
  handle: (body: string) => Promise<void>,
  log: Log,
): (event: SQSEvent) => Promise<SQSBatchResponse> {
  return async ({ Records }) => {
    const batchItemFailures: SQSBatchResponse["batchItemFailures"] = [];
    for (const { messageId, body } of Records) {
      await handle(body).catch((error) => {
        log("error", "attempt failed", { messageId, ...errorFields(error) });
        batchItemFailures.push({ itemIdentifier: messageId });
      });
    }
    return { batchItemFailures };
  };
}
