import { Stack, Validations } from "aws-cdk-lib";
import { AccessLogFormat } from "aws-cdk-lib/aws-apigateway";
import * as http from "aws-cdk-lib/aws-apigatewayv2";
import { HttpLambdaIntegration } from "aws-cdk-lib/aws-apigatewayv2-integrations";
import type { IFunction } from "aws-cdk-lib/aws-lambda";
import { Construct } from "constructs";
import { logGroupIn } from "./log-group.ts";

/** AWS's own limit for an account. */
const LARGEST_BURST = 5000;

/** Nothing that a caller wrote: a URL can hold a sign-in link, an address or the id of a match with an open seat. */
const ACCESS_LOG = {
  request: "$context.requestId",
  invocation: "$context.integration.requestId",
  method: "$context.httpMethod",
  status: "$context.status",
  error: "$context.error.responseType",
  milliseconds: "$context.responseLatency",
};

export function throttleOf(requestsASecond: number): http.ThrottleSettings {
  return { rateLimit: requestsASecond, burstLimit: Math.min(2 * requestsASecond, LARGEST_BURST) };
}

export class Gateway extends Construct {
  readonly api: http.HttpApi;
  readonly host: string;

  constructor(scope: Construct, id: string, requestsASecond: number) {
    super(scope, id);
    this.api = new http.HttpApi(this, "Api", { apiName: "Poisonpen", createDefaultStage: false });
    const { region, urlSuffix } = Stack.of(this);
    this.host = `${this.api.apiId}.execute-api.${region}.${urlSuffix}`;
    new http.HttpStage(this, "Stage", {
      httpApi: this.api,
      autoDeploy: true,
      throttle: throttleOf(requestsASecond),
      accessLogSettings: {
        destination: new http.LogGroupLogDestination(logGroupIn(this)),
        format: AccessLogFormat.custom(JSON.stringify(ACCESS_LOG)),
      },
    });
  }

  /** Every path and method goes to the function, which has the routes and answers for CORS. */
  forwardTo(handler: IFunction): void {
    const route = new http.HttpRoute(this, "Route", {
      httpApi: this.api,
      routeKey: http.HttpRouteKey.DEFAULT,
      integration: new HttpLambdaIntegration("Function", handler),
    });
    Validations.of(route).acknowledge({
      id: "AwsSolutions-APIG4",
      reason: "The function checks each bearer token itself, and signing in must be open to callers who have none.",
    });
  }
}
