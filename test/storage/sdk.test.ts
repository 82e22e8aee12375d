import { once } from "node:events";
import { createServer } from "node:http";
import { GetItemCommand } from "@aws-sdk/client-dynamodb";
import { expect, it, onTestFinished } from "vitest";
import { CLIENT_OPTIONS } from "../../functions/lambda/aws-context.ts";
import { localClient } from "../../infra/local/database/dynamodb.ts";

it("shares at most 50 sockets among 300 calls at once, since a Lambda function has few descriptors", async () => {
  let sockets = 0;
  const server = createServer((request, response) => request.resume().on("end", () => response.end("{}")));
  await once(server.on("connection", () => sockets++).listen(0, "127.0.0.1"), "listening");
  const client = localClient({ ...CLIENT_OPTIONS, endpoint: `http://127.0.0.1:${server.address().port}` });
  onTestFinished(() => {
    client.destroy();
    server.close();
  });

  const get = () => client.send(new GetItemCommand({ TableName: "journal", Key: { id: { S: "a" } } }));
  const responses = await Promise.all(Array.from({ length: 300 }, get));

  expect(responses.map(({ $metadata }) => $metadata.httpStatusCode)).toEqual(Array(300).fill(200));
  expect(sockets).toBeLessThanOrEqual(50);
});
