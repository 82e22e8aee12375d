import { Stack } from "aws-cdk-lib";
import { PolicyStatement, ServicePrincipal } from "aws-cdk-lib/aws-iam";
import type { Topic } from "aws-cdk-lib/aws-sns";
import type { IDependable } from "constructs";

/**
 * Lets one of AWS's services publish for this account, and gives the policy to wait for. The policy that enforces TLS
 * replaces a topic's default one, by which the service would have published.
 */
export function allowPublisher(topic: Topic, service: string): IDependable[] {
  const { policyDependable } = topic.addToResourcePolicy(
    new PolicyStatement({
      principals: [new ServicePrincipal(service)],
      actions: ["sns:Publish"],
      resources: [topic.topicArn],
      conditions: { StringEquals: { "aws:SourceAccount": Stack.of(topic).account } },
    }),
  );
  return policyDependable ? [policyDependable] : [];
}
