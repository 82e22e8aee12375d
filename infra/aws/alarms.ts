import { Duration, Stack } from "aws-cdk-lib";
import type { IHttpApi } from "aws-cdk-lib/aws-apigatewayv2";
import {
  Alarm,
  type AlarmProps,
  ComparisonOperator,
  MathExpression,
  Metric,
  TreatMissingData,
} from "aws-cdk-lib/aws-cloudwatch";
import { SnsAction } from "aws-cdk-lib/aws-cloudwatch-actions";
import type { IRule } from "aws-cdk-lib/aws-events";
import type * as lambda from "aws-cdk-lib/aws-lambda";
import { FilterPattern, MetricFilter } from "aws-cdk-lib/aws-logs";
import { Topic } from "aws-cdk-lib/aws-sns";
import { EmailSubscription } from "aws-cdk-lib/aws-sns-subscriptions";
import type { IQueue } from "aws-cdk-lib/aws-sqs";
import { Construct } from "constructs";
import type { BundleName } from "../build/bundle.ts";
import { allowPublisher } from "./topic-access.ts";

export interface AlarmsProps {
  api: IHttpApi;
  functions: Record<BundleName, lambda.Function>;
  sweep: IRule;
  deadLetters: IQueue;
  address?: string;
}

/** Failures that the functions catch and log, so that none of AWS's own metrics shows them. */
const FAULTS = ["stuck", "mark failed", "request failed", "mail refused", "broadcast failed"];

const SUM = { statistic: "Sum", period: Duration.minutes(5) };

export class Alarms extends Construct {
  readonly topic = new Topic(this, "Topic", { enforceSSL: true });

  constructor(scope: Construct, id: string, { api, functions, sweep, deadLetters, address }: AlarmsProps) {
    super(scope, id);
    allowPublisher(this.topic, "cloudwatch.amazonaws.com");
    if (address) this.topic.addSubscription(new EmailSubscription(address));

    this.alarm("Faults", {
      alarmDescription:
        'A request failed, a mail was refused, or work is stuck. See the log lines whose level is "error".',
      metric: this.countFaults(functions),
      // A stuck item is tried again each hour. Looking back further than that gives one mail for it, not one an hour.
      evaluationPeriods: 15,
      datapointsToAlarm: 1,
    });
    this.alarm("ServerErrors", {
      alarmDescription: "The HTTP API answered with a 5xx: its function failed, timed out or was throttled.",
      metric: api.metricServerError(SUM),
    });
    for (const worker of ["referee", "courier"] as const) {
      this.alarm(`${worker}Failing`, {
        alarmDescription: `The ${worker} keeps crashing, timing out or being throttled. Its work waits, and none is lost.`,
        metric: new MathExpression({
          expression: "FILL(errors, 0) + FILL(throttles, 0)",
          usingMetrics: {
            errors: functions[worker].metricErrors(SUM),
            throttles: functions[worker].metricThrottles(SUM),
          },
          period: SUM.period,
        }),
        threshold: 3,
      });
    }
    this.alarm("SweepStopped", {
      alarmDescription: "The sweep has not run for 15 minutes, so nothing that fails is being tried again.",
      metric: new Metric({
        namespace: "AWS/Events",
        metricName: "Invocations",
        dimensionsMap: { RuleName: sweep.ruleName },
        ...SUM,
      }),
      comparisonOperator: ComparisonOperator.LESS_THAN_THRESHOLD,
      evaluationPeriods: 3,
      treatMissingData: TreatMissingData.BREACHING,
    });
    this.alarm("DeadLetters", {
      alarmDescription: "The mailroom has given up on a reply or a bounce. Mend the cause, then redrive the queue.",
      metric: deadLetters.metricApproximateNumberOfMessagesVisible(),
    });
    this.alarm("Bounces", {
      alarmDescription: "So much of this account's mail bounces that SES may stop sending it.",
      metric: new Metric({ namespace: "AWS/SES", metricName: "Reputation.BounceRate", period: Duration.hours(1) }),
      threshold: 0.05,
      treatMissingData: TreatMissingData.IGNORE,
    });
  }

  private alarm(id: string, props: Pick<AlarmProps, "metric" | "alarmDescription"> & Partial<AlarmProps>): void {
    const defaults = { threshold: 1, evaluationPeriods: 1, treatMissingData: TreatMissingData.NOT_BREACHING };
    new Alarm(this, id, { ...defaults, ...props }).addAlarmAction(new SnsAction(this.topic));
  }

  private countFaults(functions: AlarmsProps["functions"]): Metric {
    const [metricNamespace, metricName] = [`Poisonpen/${Stack.of(this).stackName}`, "Faults"];
    const filterPattern = FilterPattern.any(...FAULTS.map((event) => FilterPattern.stringValue("$.event", "=", event)));
    for (const [name, { logGroup }] of Object.entries(functions)) {
      new MetricFilter(this, `${name}Faults`, { logGroup, filterPattern, metricNamespace, metricName });
    }
    return new Metric({ namespace: metricNamespace, metricName, ...SUM });
  }
}
