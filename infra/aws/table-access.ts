import type { ITable } from "aws-cdk-lib/aws-dynamodb";
import { Grant, type IGrantable } from "aws-cdk-lib/aws-iam";
import { forEachTable, type TABLES, type TableName } from "../../functions/storage/tables.ts";
import type { BundleName } from "../build/bundle.ts";

type Action = "GetItem" | "PutItem" | "UpdateItem" | "DeleteItem" | "Query";

type Access = {
  [Name in TableName]: { actions: Action[]; indexes?: (keyof (typeof TABLES)[Name]["indexes"] & string)[] };
};

const ITEMS: Action[] = ["GetItem", "PutItem", "UpdateItem", "DeleteItem", "Query"];

/**
 * The calls that each function makes, and the indexes that it queries. Nothing may scan, or delete from the journal.
 * Whoever appends to the journal also gets from it, to tell a rival's write from a repeat of its own.
 */
const ACCESS: Record<BundleName, Access> = {
  api: {
    journal: { actions: ["GetItem", "PutItem", "Query"] },
    directory: { actions: ITEMS, indexes: ["waiting"] },
    outbox: { actions: ["GetItem", "PutItem", "UpdateItem", "DeleteItem"] },
  },
  referee: {
    journal: { actions: ["GetItem", "PutItem", "UpdateItem", "Query"], indexes: ["due"] },
    directory: { actions: ITEMS },
    outbox: { actions: ["GetItem", "PutItem", "UpdateItem", "DeleteItem"], indexes: ["due"] },
  },
  courier: {
    journal: { actions: ["GetItem", "Query"] },
    directory: { actions: ["GetItem", "Query"] },
    outbox: { actions: ["GetItem", "PutItem", "UpdateItem"], indexes: ["due"] },
  },
  mailroom: {
    journal: { actions: ["GetItem", "PutItem", "Query"] },
    directory: { actions: ["GetItem", "PutItem", "UpdateItem", "Query"], indexes: ["waiting"] },
    // A vacation moves deadlines, and those depend on which letters could not be sent.
    outbox: { actions: ["GetItem", "PutItem"] },
  },
};

export function grantTableAccess(grantee: IGrantable, name: BundleName, tables: Record<TableName, ITable>): void {
  const allow = (actions: Action[], arn: string): Grant =>
    Grant.addToPrincipal({ grantee, actions: actions.map((action) => `dynamodb:${action}`), resourceArns: [arn] });

  forEachTable((table) => {
    const { actions, indexes = [] } = ACCESS[name][table];
    const { tableArn } = tables[table];
    allow(actions, tableArn);
    for (const index of indexes) allow(["Query"], `${tableArn}/index/${index}`);
  });
}
