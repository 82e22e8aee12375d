import { getConnInfo } from "@hono/aws-lambda";
import { createApp } from "../api/http/app.ts";
import { awsContext } from "./aws-context.ts";
import { readEnv } from "./environment.ts";
import { gatewayHandler } from "./gateway-handler.ts";

const app = createApp(await awsContext(), { clientAddress: (c) => getConnInfo(c).remote.address ?? "" });

export const handler = gatewayHandler(app, readEnv("EDGE_PROOF"));
