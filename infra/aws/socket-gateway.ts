import { Stack, Validations } from "aws-cdk-lib";
import { WebSocketApi, WebSocketStage } from "aws-cdk-lib/aws-apigatewayv2";
import { WebSocketLambdaIntegration } from "aws-cdk-lib/aws-apigatewayv2-integrations";
import { Policy, PolicyStatement } from "aws-cdk-lib/aws-iam";
import type { IFunction } from "aws-cdk-lib/aws-lambda";
import { Construct } from "constructs";
import { assertDefined } from "../../functions/lib/lists.ts";
import { throttleOf } from "./gateway.ts";

/** CloudFront passes the path on as it is, and API Gateway takes it for the name of a stage. */
export const SOCKET_STAGE = "live";

/** The WebSocket API, which holds players' sockets open so that no function has to. */
export class SocketGateway extends Construct {
  readonly api = new WebSocketApi(this, "Api", { apiName: "Poisonpen sockets" });
  readonly host: string;
  /** Where the functions send to a socket. */
  readonly endpoint: string;

  constructor(scope: Construct, id: string, requestsASecond: number) {
    super(scope, id);
    const { region, urlSuffix } = Stack.of(this);
    this.host = `${this.api.apiId}.execute-api.${region}.${urlSuffix}`;
    this.endpoint = `https://${this.host}/${SOCKET_STAGE}`;
    const stage = new WebSocketStage(this, "Stage", {
      webSocketApi: this.api,
      stageName: SOCKET_STAGE,
      autoDeploy: true,
      throttle: throttleOf(requestsASecond),
    });
    Validations.of(stage).acknowledge({
      id: "AwsSolutions-APIG1",
      reason:
        "A WebSocket API logs only through a role that is set for the whole account, which no one stack should own.",
    });
  }

  forwardTo(handler: IFunction): void {
    for (const key of ["$connect", "$default", "$disconnect"]) {
      // An integration lets only its first route invoke the function, so each route has its own.
      const route = this.api.addRoute(key, { integration: new WebSocketLambdaIntegration("Function", handler) });
      Validations.of(route).acknowledge({
        id: "AwsSolutions-APIG4",
        reason: "A browser can send no token as it connects, so the function checks the one in the first message.",
      });
    }
  }

  /** POST sends to a socket, GET asks whether it is open, and DELETE closes it. */
  grant({ role, node }: IFunction, methods: ("POST" | "GET" | "DELETE")[]): void {
    const resources = methods.map((method) =>
      Stack.of(this).formatArn({
        service: "execute-api",
        resource: this.api.apiId,
        resourceName: `${SOCKET_STAGE}/${method}/@connections/*`,
      }),
    );
    const policy = new Policy(this, `${assertDefined(node.scope).node.id}Sending`, {
      roles: [assertDefined(role)],
      statements: [new PolicyStatement({ actions: ["execute-api:ManageConnections"], resources })],
    });
    Validations.of(policy).acknowledge({
      id: "AwsSolutions-IAM5",
      reason: "A socket's id is not known until it connects. The grant is for this API's sockets alone.",
    });
  }
}
