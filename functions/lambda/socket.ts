import { createSocketHandlers } from "../api/live/protocol.ts";
import { awsContext } from "./aws-context.ts";
import { readEnv } from "./environment.ts";
import { gatewayTransport } from "./gateway-transport.ts";
import { socketHandler } from "./socket-handler.ts";

const context = await awsContext();
const handlers = createSocketHandlers(context, gatewayTransport(readEnv("SOCKETS_ENDPOINT")));

export const handler = socketHandler(handlers, readEnv("EDGE_PROOF"), context.log);
