import { once } from "node:events";
import dynalite from "dynalite";
import { onTestFinished } from "vitest";

/** The URL of an empty DynamoDB on loopback, which lasts until the test is over. */
export async function dynamoDbElsewhere() {
  const store = dynalite({ createTableMs: 0 });
  await once(store.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void store.close());
  return `http://127.0.0.1:${store.address().port}`;
}
