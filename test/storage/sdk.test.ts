import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { DynamoDBClient, GetItemCommand, PutItemCommand, QueryCommand } from "@aws-sdk/client-dynamodb";
import { GetSecretValueCommand, SecretsManagerClient } from "@aws-sdk/client-secrets-manager";
import dynalite from "dynalite";
import { describe, expect, it, onTestFinished } from "vitest";
import { streamline } from "../../functions/storage/sdk/streamline.ts";
import { openTransport } from "../../functions/storage/sdk/transport.ts";
import { DYNAMODB, SECRETS_MANAGER } from "../../functions/storage/sdk/wire.ts";

const SETTING = {
  region: "eu-west-2",
  credentials: { accessKeyId: "dummy", secretAccessKey: "dummy/secret", sessionToken: "dummy+session=" },
  cacheMiddleware: true,
};
const ITEM = {
  id: { S: 'Zoë "\u{1F50D}"\n' },
  revision: { N: "-1" },
  B: { S: "text" },
  act: { B: Buffer.from("..\xFFsealed").subarray(2) },
};
const put = () => new PutItemCommand({ TableName: "table", Item: ITEM, ConditionExpression: undefined });
const get = () => new GetItemCommand({ TableName: "table", Key: { id: ITEM.id } });

const json = (status, body) => (response) => response.writeHead(status).end(JSON.stringify(body));
const refusal = (status, name) => json(status, { __type: `com.amazonaws.dynamodb.v20120810#${name}`, message: "No." });

/** A service that gives these answers in turn, and then the last for ever, with our client of it and the SDK's own. */
async function serving(answers, { Client = DynamoDBClient, service = DYNAMODB, patience } = {}) {
  const heard = [];
  const server = createServer(async (request, response) => {
    const { url, headers, socket } = request;
    heard.push({ url, headers, body: await text(request), port: socket.remotePort });
    (answers[heard.length - 1] ?? answers.at(-1))(response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const setting = { ...SETTING, endpoint: `http://127.0.0.1:${server.address().port}` };
  const ours = streamline(new Client({ ...setting, requestHandler: openTransport(patience) }), service);
  const theirs = new Client(setting);
  onTestFinished(() => {
    for (const client of [ours, theirs]) client.destroy();
    server.close().closeAllConnections();
  });
  return { ours, theirs, heard, server };
}

describe("beside the SDK's own client", () => {
  it.each([
    ["DynamoDB", {}, put],
    [
      "Secrets Manager",
      { Client: SecretsManagerClient, service: SECRETS_MANAGER },
      () => new GetSecretValueCommand({ SecretId: "ring" }),
    ],
  ])("asks %s the same, under the signature that the SDK would give", async (_, kind, command) => {
    const { ours, theirs, heard } = await serving([json(200, {})], kind);
    for (const client of [ours, theirs]) await client.send(command());
    const gist = ({ url, headers, body }) => [
      url,
      headers.host,
      headers["content-type"],
      headers["x-amz-target"],
      JSON.parse(body),
    ];
    expect(gist(heard[0])).toEqual(gist(heard[1]));

    const [
      {
        url: path,
        headers: { authorization, ...headers },
        body,
      },
    ] = heard;
    const signingDate = new Date(headers["x-amz-date"].replace(/(....)(..)(..T..)(..)/, "$1-$2-$3:$4:"));
    const signed = await (await theirs.config.signer()).sign({ method: "POST", path, headers, body }, { signingDate });
    expect(authorization).toBe(signed.headers.authorization);
  });

  it("reads the same items", async () => {
    const stored = { ...ITEM, act: { B: ITEM.act.B.toString("base64") } };
    const { ours, theirs } = await serving([json(200, { Items: [stored], LastEvaluatedKey: stored })]);
    const read = async (client) => {
      const { Items, LastEvaluatedKey } = await client.send(new QueryCommand({ TableName: "table" }));
      return [...Items, LastEvaluatedKey].map((item) => ({ ...item, act: { B: Buffer.from(item.act.B) } }));
    };
    expect(await read(ours)).toEqual(await read(theirs));
  });

  it.each([
    [
      "a header",
      (response) => response.writeHead(400, { "X-Amzn-ErrorType": "ThrottlingException:http://a/#b" }).end("{}"),
    ],
    ["the body's code", json(400, { code: "ThrottlingException" })],
  ])("finds a refusal's name in %s", async (_, answer) => {
    const { ours, theirs } = await serving([answer]);
    const thrown = await Promise.all([ours, theirs].map((client) => client.send(put()).catch(({ name }) => name)));
    expect(thrown).toEqual(["ThrottlingException", "ThrottlingException"]);
  });

  it("passes over an interim answer, and takes an empty one", async () => {
    const { ours, theirs } = await serving([(response) => response.writeContinue(() => response.end())]);
    for (const client of [ours, theirs])
      expect((await client.send(put())).$metadata).toMatchObject({ httpStatusCode: 200, attempts: 1 });
  });

  it.each([
    [400, "ConditionalCheckFailedException", 1],
    [400, "ValidationException", 1],
    [400, "ProvisionedThroughputExceededException", 4],
    [400, "ThrottlingException", 4],
    [500, "InternalServerError", 4],
  ])("meets %i %s as often, and throws the same", async (status, name, attempts) => {
    const { ours, theirs } = await serving([refusal(status, name)]);
    const thrown = await Promise.all([ours, theirs].map((client) => client.send(put()).catch((error) => error)));
    for (const error of thrown) {
      expect(error).toMatchObject({ name, message: "No.", $metadata: { httpStatusCode: status, attempts } });
    }
  });
});

describe("connections", () => {
  const found = json(200, { Item: { id: ITEM.id } });

  it("are kept for the next call, and are never shared by two at once", async () => {
    const { ours, heard } = await serving([found]);
    for (const _ of [1, 2]) await Promise.all([1, 2, 3].map(() => ours.send(get())));
    expect(new Set(heard.map(({ port }) => port)).size).toBe(3);
  });

  it("carry a long answer in chunks that split its letters", async () => {
    const id = { S: "\u{1F50D}".repeat(100_000) };
    const bytes = Buffer.from(JSON.stringify({ Item: { id } }));
    const { ours } = await serving([
      (response) => {
        for (let at = 0; at < bytes.length; at += 4999) response.write(bytes.subarray(at, at + 4999));
        response.end();
      },
    ]);
    expect((await ours.send(get())).Item).toEqual({ id });
  });

  it("are replaced when the service has closed them, or said that it will", async () => {
    const { ours, heard, server } = await serving([
      (response) => found(response.setHeader("connection", "close")),
      found,
    ]);
    for (const _ of [1, 2]) await ours.send(get());
    server.closeIdleConnections();
    expect((await ours.send(get())).Item).toEqual({ id: ITEM.id });
    expect(new Set(heard.map(({ port }) => port)).size).toBe(3);
  });

  it("are all given up when one is found dead", async () => {
    const { ours, heard } = await serving([
      (response) =>
        heard.filter(({ port }) => port === response.socket.remotePort).length > 1
          ? response.destroy()
          : found(response),
    ]);
    await Promise.all([1, 2, 3, 4, 5].map(() => ours.send(get())));
    expect((await ours.send(get())).$metadata.attempts).toBe(2);
  });

  it("send nothing to a service whose certificate is bad", async () => {
    const server = dynalite({ ssl: true });
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void server.close());
    const sent = { url: new URL(`https://127.0.0.1:${server.address().port}`), headers: {}, body: "" };
    await expect(openTransport().handle(sent)).rejects.toThrow(/certificate/);
  });

  it.each([
    [
      "is cut off",
      (response) => response.writeHead(200, { "content-length": 99 }).write("{", () => response.destroy()),
    ],
    ["never comes", () => {}],
    ["is not HTTP", ({ socket }) => socket.write("220 ready\r\n")],
    ["is a gateway's page", (response) => response.writeHead(503).end("<html>")],
  ])("are tried again when an answer %s", async (_, fault) => {
    const { ours, heard } = await serving([fault, found], { patience: 1000 });
    expect((await ours.send(get())).Item).toEqual({ id: ITEM.id });
    expect(heard).toHaveLength(2);
  });
});
