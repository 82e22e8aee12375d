import { setTimeout as pause } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { ProvisionedThroughputExceededException } from "@aws-sdk/client-dynamodb";
import { attributesOf, TABLES } from "../../functions/storage/tables.ts";

const WRITES = ["PutItem", "UpdateItem", "DeleteItem"];

/** How many in a hundred of the calls that could meet each fault do. */
const ODDS = { throttled: 3, answerLost: 5, landedLate: 2, shortPage: 50, shortBatch: 30, staleIndex: 40 };

const timeout = () => Object.assign(new Error("No answer came."), { name: "TimeoutError" });

/**
 * All that DynamoDB is allowed to do and dynalite never does, as an `intercept` for a test server. It sits below the
 * SDK's retries, and one failure in three outlasts all `sdkTries` of them. `met` counts each fault, and `commands`
 * names each kind of call that was made.
 */
export function badDay(draw, sdkTries) {
  const met = Object.fromEntries(Object.keys(ODDS).map((fault) => [fault, 0]));
  const [commands, earlierPages, spells] = [new Set(), new Map(), new WeakMap()];
  const happens = (fault) => draw.below(100) < ODDS[fault] && ++met[fault];

  async function intercept(command, input, send) {
    commands.add(command);
    if (spells.get(input)?.length > 0) throw spells.get(input).pop();
    const fail = (error) => {
      spells.set(input, Array(draw.pick([0, 0, sdkTries - 1])).fill(error));
      throw error;
    };

    if (happens("throttled"))
      fail(new ProvisionedThroughputExceededException({ message: "Slow down.", $metadata: {} }));
    if (WRITES.includes(command) && happens("answerLost")) await send().finally(() => fail(timeout()));
    if (WRITES.includes(command) && happens("landedLate")) {
      pause(draw.below(300))
        .then(send)
        .catch(() => "Nobody is listening any more.");
      fail(timeout());
    }
    const answer = await send();
    if (command === "BatchGetItem" && happens("shortBatch"))
      return { ...answer, output: unfinished(input, answer.output) };
    if (command !== "Query") return answer;
    return { ...answer, output: cutShort(input, input.IndexName ? lagging(input, answer.output) : answer.output) };
  }

  /** An index may still show rows that have gone, and not yet show new ones. */
  function lagging({ TableName, IndexName, ExpressionAttributeValues: values, ExclusiveStartKey, Limit }, page) {
    if (ExclusiveStartKey) return page;
    const partition = JSON.stringify([TableName, IndexName, values[":shard"] ?? values, Limit]);
    const earlier = earlierPages.get(partition);
    // However old a row is, it still meets the query's own condition.
    const fits = ({ dueAt }) => !values[":by"] || Number(dueAt.N) <= Number(values[":by"].N);
    if (earlier?.Items.every(fits) && happens("staleIndex")) return earlier;
    earlierPages.set(partition, page);
    return page;
  }

  /** A batch may leave any of its keys unread. */
  function unfinished({ RequestItems }, output) {
    const name = draw.pick(Object.keys(RequestItems));
    const Keys = RequestItems[name].Keys.slice(draw.below(RequestItems[name].Keys.length));
    const isOf = (item) => (key) => Object.keys(key).every((part) => isDeepStrictEqual(key[part], item[part]));
    const items = output.Responses[name].filter((item) => !Keys.some(isOf(item)));
    return { ...output, Responses: { ...output.Responses, [name]: items }, UnprocessedKeys: { [name]: { Keys } } };
  }

  /** A page may end anywhere, and the last one may not know that it is the last. */
  function cutShort({ TableName, IndexName }, page) {
    if (page.Items.length === 0 || !happens("shortPage")) return page;
    const table = TABLES[TableName.split("-")[1]];
    const keys = [table, ...(IndexName ? [table.indexes[IndexName]] : [])].flatMap(attributesOf);
    const Items = page.Items.slice(0, 1 + draw.below(page.Items.length));
    return { ...page, Items, LastEvaluatedKey: Object.fromEntries(keys.map(({ name }) => [name, Items.at(-1)[name]])) };
  }

  return { intercept, met, commands };
}
