import { RemovalPolicy } from "aws-cdk-lib";
import * as dynamodb from "aws-cdk-lib/aws-dynamodb";
import { Construct } from "constructs";
import { EXPIRY, forEachTable, type Keys, type TableName } from "../../functions/storage/tables.ts";

const TYPES = { S: dynamodb.AttributeType.STRING, N: dynamodb.AttributeType.NUMBER };

/** The referee works from a new move as its stream carries it, which saves a call. */
const STREAM_VIEWS: Record<TableName, dynamodb.StreamViewType> = {
  journal: dynamodb.StreamViewType.NEW_IMAGE,
  directory: dynamodb.StreamViewType.KEYS_ONLY,
  outbox: dynamodb.StreamViewType.KEYS_ONLY,
};

export class Tables extends Construct {
  readonly byName: Record<TableName, dynamodb.Table>;

  constructor(scope: Construct, id: string) {
    super(scope, id);
    this.byName = forEachTable((name, definition) => {
      const table = new dynamodb.Table(this, name, {
        ...keysOf(definition),
        billingMode: dynamodb.BillingMode.PAY_PER_REQUEST,
        pointInTimeRecoverySpecification: { pointInTimeRecoveryEnabled: true },
        timeToLiveAttribute: EXPIRY,
        stream: definition.wakesWorker ? STREAM_VIEWS[name] : undefined,
        removalPolicy: RemovalPolicy.RETAIN_ON_UPDATE_OR_DELETE,
      });
      for (const [indexName, keys] of Object.entries(definition.indexes)) {
        table.addGlobalSecondaryIndex({
          indexName,
          ...keysOf(keys),
          projectionType: dynamodb.ProjectionType[keys.holds],
        });
      }
      return table;
    });
  }
}

function keysOf({ partition, sort }: Keys): { partitionKey: dynamodb.Attribute; sortKey?: dynamodb.Attribute } {
  return {
    partitionKey: { name: partition.name, type: TYPES[partition.type] },
    sortKey: sort && { name: sort.name, type: TYPES[sort.type] },
  };
}
