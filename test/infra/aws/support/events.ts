import { randomUUID } from "node:crypto";
import { ACCOUNT, REGION } from "./assembly.ts";

export const SOURCE_IP = "192.0.2.1";

const API_HOST = `a1b2c3d4e5.execute-api.${REGION}.amazonaws.com`;

/** Payload format 2.0. */
export function httpEvent(method, target, headers, sent = "", sourceIp = SOURCE_IP) {
  const body = Buffer.from(sent);
  const [path, query = ""] = target.split("?");
  // API Gateway encodes a body that it does not take for text, a form's too, and reads any other as UTF-8.
  const isBase64Encoded = body.length > 0 && !/^(text\/|application\/json)/.test(headers["content-type"]);
  return {
    version: "2.0",
    routeKey: "$default",
    rawPath: path,
    rawQueryString: query,
    ...(query && { queryStringParameters: Object.fromEntries(new URLSearchParams(query)) }),
    headers: {
      accept: "*/*",
      "content-length": String(body.length),
      host: API_HOST,
      "x-forwarded-for": sourceIp,
      "x-forwarded-port": "443",
      "x-forwarded-proto": "https",
      ...headers,
    },
    requestContext: {
      accountId: ACCOUNT,
      apiId: API_HOST.split(".")[0],
      domainName: API_HOST,
      domainPrefix: API_HOST.split(".")[0],
      http: { method, path, protocol: "HTTP/1.1", sourceIp, userAgent: "curl/8.5.0" },
      requestId: randomUUID(),
      routeKey: "$default",
      stage: "$default",
      timeEpoch: Date.now(),
    },
    ...(body.length > 0 && { body: body.toString(isBase64Encoded ? "base64" : "utf8") }),
    isBase64Encoded,
  };
}

export function streamRecord(eventSourceARN, eventName, Keys, NewImage = undefined) {
  return {
    eventID: randomUUID(),
    eventName,
    eventVersion: "1.1",
    eventSource: "aws:dynamodb",
    awsRegion: REGION,
    dynamodb: {
      ApproximateCreationDateTime: Math.floor(Date.now() / 1000),
      Keys,
      NewImage,
      SequenceNumber: String(process.hrtime.bigint()),
      SizeBytes: JSON.stringify(Keys).length,
      StreamViewType: NewImage ? "NEW_IMAGE" : "KEYS_ONLY",
    },
    eventSourceARN,
  };
}

export function queueRecord(eventSourceARN, body) {
  return { messageId: randomUUID(), body, attributes: {}, eventSource: "aws:sqs", eventSourceARN, awsRegion: REGION };
}

/** What SES publishes once a rule has saved a mail. `verdicts` replace passes, as `{dmarc: "FAIL"}` does. */
export function receiptNotice({ BucketName, TopicArn }, messageId, recipient, verdicts) {
  const checks = ["spam", "virus", "spf", "dkim", "dmarc"];
  return {
    notificationType: "Received",
    mail: { messageId, destination: [recipient] },
    receipt: {
      recipients: [recipient],
      ...Object.fromEntries(checks.map((check) => [`${check}Verdict`, { status: verdicts[check] ?? "PASS" }])),
      action: { type: "S3", topicArn: TopicArn, bucketName: BucketName, objectKey: messageId },
    },
  };
}

/** What a WebSocket API gives a Lambda proxy integration. `eventType` is CONNECT, MESSAGE or DISCONNECT. */
export function socketEvent(eventType, routeKey, connectionId, { headers, body, sourceIp = SOURCE_IP } = {}) {
  const requestId = randomUUID();
  const multiValueHeaders = Object.fromEntries(Object.entries(headers ?? {}).map(([name, value]) => [name, [value]]));
  return {
    ...(headers && { headers, multiValueHeaders }),
    requestContext: {
      routeKey,
      eventType,
      ...(eventType === "MESSAGE" && { messageId: requestId }),
      ...(eventType === "DISCONNECT" && { disconnectStatusCode: 1000, disconnectReason: "" }),
      extendedRequestId: requestId,
      messageDirection: "IN",
      stage: "live",
      connectedAt: Date.now(),
      requestTimeEpoch: Date.now(),
      identity: { sourceIp },
      requestId,
      domainName: API_HOST,
      connectionId,
      apiId: API_HOST.split(".")[0],
    },
    body,
    isBase64Encoded: false,
  };
}
