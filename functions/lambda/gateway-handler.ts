import { timingSafeEqual } from "node:crypto";
import { type APIGatewayProxyResult, handle, type LambdaEvent } from "@hono/aws-lambda";
import type { Env, Hono } from "hono";
import { EDGE_HEADERS } from "./environment.ts";

/** The HTTP API's payload format 2.0, whose header names are in lower case already. */
type HttpApiEvent = Extract<LambdaEvent, { rawPath: string }>;

export function gatewayHandler<E extends Env>(
  app: Hono<E>,
  edgeProof: string,
): (event: HttpApiEvent) => Promise<APIGatewayProxyResult> {
  const handler = handle(app);
  return (event) => {
    if (isFromCloudFront(event.headers, edgeProof)) restoreViewerRequest(event);
    return handler(event);
  };
}

/** Anyone can call API Gateway directly and write CloudFront's headers, so they are trusted only with its secret. */
export function isFromCloudFront(headers: Record<string, string | undefined>, proof: string): boolean {
  const [given, expected] = [Buffer.from(headers[EDGE_HEADERS.proof] ?? ""), Buffer.from(proof)];
  return given.length > 0 && given.length === expected.length && timingSafeEqual(given, expected);
}

/** CloudFront passes on the client's address and original Content-Type in headers of our own. */
function restoreViewerRequest({ headers, requestContext: { http } }: HttpApiEvent): void {
  http.sourceIp = headers[EDGE_HEADERS.viewer] || http.sourceIp;
  headers["content-type"] = headers[EDGE_HEADERS.contentType] || headers["content-type"];
}
