import type { DynamoDBStreamEvent } from "aws-lambda";
import { createBroadcaster } from "../api/live/broadcaster.ts";
import { awsContext } from "./aws-context.ts";
import { readEnv } from "./environment.ts";
import { gatewayTransport } from "./gateway-transport.ts";
import { itemOf } from "./worker-handler.ts";

const broadcaster = createBroadcaster(await awsContext(), gatewayTransport(readEnv("SOCKETS_ENDPOINT")));

export const handler = ({ Records }: DynamoDBStreamEvent): Promise<void> => broadcaster.wake(Records.map(itemOf));
