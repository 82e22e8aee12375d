import { getConnInfo } from "hono/aws-lambda";
import { createApp } from "./api/http/app.ts";
import { setting } from "./aws/environment.ts";
import { gatewayHandler } from "./aws/gateway-handler.ts";
import { awsOffice } from "./aws/office.ts";

const app = createApp(await awsOffice(), { clientAddress: (context) => getConnInfo(context).remote.address ?? "" });

export const handler = gatewayHandler(app, setting("EDGE_PROOF"));
