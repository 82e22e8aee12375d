import type { APIGatewayProxyWebsocketEventV2, APIGatewayProxyStructuredResultV2 as Result } from "aws-lambda";
import { GRAPHQL_TRANSPORT_WS_PROTOCOL as PROTOCOL } from "graphql-ws";
import type { SocketHandlers } from "../api/live/protocol.ts";
import type { Log } from "../lib/log.ts";
import { asProblem, PROBLEMS } from "../lib/problem.ts";
import { EDGE_HEADERS } from "./environment.ts";
import { isFromCloudFront } from "./gateway-handler.ts";

/** Only the events of connecting and disconnecting have headers, whose names keep the case that they were sent in. */
type SocketEvent = APIGatewayProxyWebsocketEventV2 & {
  headers?: Record<string, string>;
  requestContext: { identity: { sourceIp: string } };
};

export function socketHandler(
  handlers: SocketHandlers,
  edgeProof: string,
  log: Log,
): (event: SocketEvent) => Promise<Result> {
  async function connect({ headers: given, requestContext: { connectionId, identity } }: SocketEvent): Promise<Result> {
    const headers = Object.fromEntries(new Headers(given));
    if (!headers["sec-websocket-protocol"]?.split(/\s*,\s*/).includes(PROTOCOL))
      return { statusCode: 400, body: `The subprotocol must be ${PROTOCOL}.` };
    const viewer = isFromCloudFront(headers, edgeProof) && headers[EDGE_HEADERS.viewer];
    await handlers.open(connectionId, viewer || identity.sourceIp);
    return { statusCode: 200, headers: { "Sec-WebSocket-Protocol": PROTOCOL } };
  }

  return async (event) => {
    const { eventType, connectionId } = event.requestContext;
    if (eventType === "CONNECT")
      return connect(event).catch((error) => ({ statusCode: PROBLEMS[asProblem(error, log).code].status }));
    await (eventType === "MESSAGE" ? handlers.message(connectionId, event.body ?? "") : handlers.close(connectionId));
    return { statusCode: 200 };
  };
}
