import type { Received, Sent } from "./transport.ts";

/** A service that speaks AWS's JSON protocol. */
export interface Service {
  /** As signatures name it. */
  name: string;
  target: string;
  contentType: string;
}

export const DYNAMODB: Service = {
  name: "dynamodb",
  target: "DynamoDB_20120810",
  contentType: "application/x-amz-json-1.0",
};
export const SECRETS_MANAGER: Service = {
  name: "secretsmanager",
  target: "secretsmanager",
  contentType: "application/x-amz-json-1.1",
};

/** A command's input is the body already, but for its bytes. It may hold no date. */
export function requestFor({ target, contentType }: Service, url: URL, operation: string, input: object): Sent {
  const body = JSON.stringify(inBase64(input));
  const headers = {
    host: url.host,
    "content-type": contentType,
    "content-length": String(Buffer.byteLength(body)),
    "x-amz-target": `${target}.${operation}`,
  };
  return { url, headers, body };
}

function inBase64(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (value instanceof Uint8Array) return Buffer.from(value.buffer, value.byteOffset, value.length).toString("base64");
  if (Array.isArray(value)) return value.map(inBase64);
  const copy: Record<string, unknown> = {};
  for (const [name, field] of Object.entries(value)) copy[name] = inBase64(field);
  return copy;
}

/** The only bytes that it decodes are those of DynamoDB's `B` values. A refusal is thrown with the name, but not the class, that the SDK would give it. */
export function outputOf({ statusCode, body, errorType }: Received["response"]): {
  $metadata: { httpStatusCode: number };
} {
  const $metadata = { httpStatusCode: statusCode };
  if (statusCode === 200)
    return { ...JSON.parse(body || "{}", body.includes('"B"') ? withBytes : undefined), $metadata };

  const {
    __type = "Unknown",
    code = __type,
    Message = `The answer had the status ${statusCode}.`,
    message = Message,
  } = refusalIn(body);
  const name = (errorType ?? code).replace(/[:,].*/, "").replace(/.*#/, "");
  throw Object.assign(new Error(message), { name, $fault: statusCode < 500 ? "client" : "server", $metadata });
}

function withBytes(name: string, value: unknown): unknown {
  return name === "B" && typeof value === "string" ? Buffer.from(value, "base64") : value;
}

function refusalIn(body: string): Record<string, string | undefined> {
  try {
    return { ...JSON.parse(body) };
  } catch {
    // A load balancer has answered in the service's place.
    return {};
  }
}
