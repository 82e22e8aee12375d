import type { DynamoDBStreamEvent, Context as LambdaContext } from "aws-lambda";
import type { Log } from "../lib/log.ts";
import { SECOND } from "../lib/time.ts";
import { FORMAT, type Item } from "../storage/item.ts";
import type { Worker } from "../storage/work-queue.ts";

/** Enough to finish the items already claimed. The rest stay due for the next sweep. */
const TIME_TO_FINISH = 20 * SECOND;

/** What the schedule sends. It names shards when several invocations share the sweep. */
export type SweepEvent = { shards?: number[] };

/** Stream events only reduce latency, so failures are not retried here: the sweep picks up whatever is missed. */
export function workerHandler(
  worker: Worker,
  log: Log,
): (event: DynamoDBStreamEvent | SweepEvent, lambda: LambdaContext) => Promise<void> {
  return async (event, lambda) => {
    if ("Records" in event) return worker.wake(event.Records.map(itemOf));
    const claimed = await worker.sweep(() => lambda.getRemainingTimeInMillis() > TIME_TO_FINISH, event.shards);
    if (claimed > 0) log("info", "swept", { claimed });
  };
}

/** The whole item where the stream carries it, and otherwise its key. The claim reports one of a newer format. */
export function itemOf({ dynamodb: { Keys = {}, NewImage } = {} }: DynamoDBStreamEvent["Records"][number]): Item {
  const attributes = Object.entries(NewImage && Number(NewImage.format?.N) <= FORMAT ? NewImage : Keys);
  return Object.fromEntries(
    attributes.map(([name, { S, N, B }]) => [name, B ? Buffer.from(B, "base64") : N ? Number(N) : S]),
  );
}
