export interface Attribute {
  name: string;
  type: "S" | "N";
}

export interface Keys {
  partition: Attribute;
  sort?: Attribute;
}

interface Index extends Keys {
  holds: "KEYS_ONLY" | "ALL";
}

export interface TableDefinition extends Keys {
  /** Each is sparse. */
  indexes: Record<string, Index>;
  /** Whether the table has a stream that triggers a worker. */
  wakesWorker: boolean;
}

/** The time-to-live attribute, in seconds. DynamoDB deletes late, so readers also check expiry themselves. */
export const EXPIRY = "expiresAt";

const due: Index = {
  holds: "KEYS_ONLY",
  partition: { name: "dueShard", type: "N" },
  sort: { name: "dueAt", type: "N" },
};

/** The one description from which both the CDK stack and the local server make their tables. */
export const TABLES = {
  journal: {
    partition: { name: "id", type: "S" },
    sort: { name: "revision", type: "N" },
    indexes: { due },
    wakesWorker: true,
  },
  directory: {
    partition: { name: "id", type: "S" },
    sort: { name: "part", type: "S" },
    indexes: {
      waiting: { holds: "ALL", partition: { name: "waitingOn", type: "S" }, sort: { name: "part", type: "S" } },
    },
    wakesWorker: true,
  },
  outbox: { partition: { name: "id", type: "S" }, indexes: { due }, wakesWorker: true },
} as const satisfies Record<string, TableDefinition>;

export type TableName = keyof typeof TABLES;

export function forEachTable<T>(make: (name: TableName, definition: TableDefinition) => T): Record<TableName, T> {
  return {
    journal: make("journal", TABLES.journal),
    directory: make("directory", TABLES.directory),
    outbox: make("outbox", TABLES.outbox),
  };
}

export function attributesOf({ partition, sort }: Keys): Attribute[] {
  return sort ? [partition, sort] : [partition];
}
