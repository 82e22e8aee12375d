import { Duration, Validations } from "aws-cdk-lib";
import type { ITable } from "aws-cdk-lib/aws-dynamodb";
import { Rule, RuleTargetInput, Schedule } from "aws-cdk-lib/aws-events";
import { LambdaFunction } from "aws-cdk-lib/aws-events-targets";
import { FilterCriteria, FilterRule, type IFunction, StartingPosition } from "aws-cdk-lib/aws-lambda";
import { DynamoEventSource, type DynamoEventSourceProps } from "aws-cdk-lib/aws-lambda-event-sources";
import { Construct } from "constructs";
import type { SweepEvent } from "../../functions/lambda/worker-handler.ts";
import { HINT_PREFIX } from "../../functions/live/announce.ts";
import { DELIVERY_PREFIX, MAIL_SUFFIX } from "../../functions/outbox/outbox.ts";
import { ALL_SHARDS } from "../../functions/storage/work-queue.ts";

type IdPattern = { prefix: string } | { suffix: string };
type Readers = [IdPattern[], IdPattern[]];

const SWEEP_EVERY = Duration.minutes(1);
/** A small server works on one batch of a shard at a time, since a new account's few Lambdas must also answer players. */
const REQUESTS_A_BATCH = 100;
const MOST_BATCHES = 10;
/** A rule takes five targets, and the courier needs one. */
const MOST_SWEEPERS = 4;

/**
 * A stream's next batch waits for the slowest item of the last, so mail and endpoint deliveries have a reader each.
 * Two are the most that DynamoDB advises for a stream.
 */
export const OUTBOX_READERS: Readers = [[{ suffix: MAIL_SUFFIX }], [{ prefix: DELIVERY_PREFIX }]];

/** Likewise a tournament's standings, which a crowd may watch, delay no match. */
export const HINT_READERS: Readers = [
  [{ prefix: `${HINT_PREFIX}match/` }, { prefix: `${HINT_PREFIX}tokens/` }],
  [{ prefix: `${HINT_PREFIX}standings/` }],
];

interface WakeOptions {
  /** A large server divides the shards between several invocations, for bursts of work. */
  sharesSweep?: boolean;
  /** The ids that each reader of the stream takes. Without it, one reader takes them all. */
  readers?: Readers;
}

/** Invokes the workers. The scheduled sweep guarantees that work is done, and a table's stream only reduces latency. */
export class WorkerTriggers extends Construct {
  readonly sweep = new Rule(this, "Sweep", { schedule: Schedule.rate(SWEEP_EVERY) });

  wake(
    worker: IFunction,
    table: ITable,
    requestsASecond: number,
    { sharesSweep = false, readers }: WakeOptions = {},
  ): void {
    const batches = Math.min(Math.ceil(requestsASecond / REQUESTS_A_BATCH), MOST_BATCHES);
    const sweepers = sharesSweep ? Math.min(batches, MOST_SWEEPERS) : 1;
    for (let sweeper = 0; sweeper < sweepers; sweeper++) {
      const share: SweepEvent = { shards: ALL_SHARDS.filter((shard) => shard % sweepers === sweeper) };
      // A sweep that fails or waits is dropped, since the next one does the same work.
      this.sweep.addTarget(new LambdaFunction(worker, { event: RuleTargetInput.fromObject(share), retryAttempts: 0 }));
    }
    worker.configureAsyncInvoke({ retryAttempts: 0, maxEventAge: SWEEP_EVERY });
    this.readStream(worker, table, batches, readers);
  }

  /** With one of `batches` at a time, the items of a partition come in order. */
  readStream(worker: IFunction, table: ITable, batches: number, readers?: Readers): void {
    const [first, second] = readers ?? [];
    const reading = (ids?: IdPattern[]): DynamoEventSourceProps => ({
      startingPosition: StartingPosition.TRIM_HORIZON,
      filters: [
        FilterCriteria.filter({
          // A worker's own updates would otherwise wake it for ever.
          eventName: FilterRule.isEqual("INSERT"),
          ...(ids && { dynamodb: { Keys: { id: { S: ids } } } }),
        }),
      ],
      batchSize: 25,
      parallelizationFactor: batches,
      retryAttempts: 2,
    });
    worker.addEventSource(new DynamoEventSource(table, reading(first)));
    // `DynamoEventSource` names its mapping after the table, so a function can have only one.
    if (second)
      worker.addEventSourceMapping("SecondReader", { ...reading(second), eventSourceArn: table.tableStreamArn });
    if (!worker.role) return;
    Validations.of(worker.role).acknowledge({
      id: "AwsSolutions-IAM5[Resource::*]",
      reason: "The event source needs dynamodb:ListStreams, which cannot be held to one stream and reads no item.",
    });
  }
}
