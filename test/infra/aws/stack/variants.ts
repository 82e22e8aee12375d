import { App, Stack } from "aws-cdk-lib";
import { Template } from "aws-cdk-lib/assertions";
import { beforeAll, describe, it } from "vitest";
import { Poisonpen } from "../../../../infra/aws/poisonpen.ts";
import { REPLY_DOMAIN, SENDER, stack } from "../support/shared.ts";

const certificate = "arn:aws:acm:us-east-1:123456789012:certificate/1-2-3";
const SETTINGS = {
  Least: {},
  Most: {
    senderExists: true,
    replyDomain: REPLY_DOMAIN,
    ruleSet: "theirs",
    publicUrl: "https://club.example",
    certificate,
    requestsASecond: 4000,
  },
};

describe("the construct in another app", () => {
  const templates = {};
  beforeAll(() => {
    const bundles = Object.fromEntries(stack.functions.map(({ name, folder }) => [name, folder]));
    const { folder: webClient } = stack.webClient;
    const app = new App({ outdir: `${webClient}-other`, context: { "aws:cdk:disable-asset-staging": true } });
    const stacks = Object.entries(SETTINGS).map(([name, settings]) => {
      const other = new Stack(app, name);
      new Poisonpen(other, "Server", { bundles, webClient, from: SENDER, ...settings });
      return other;
    });
    // It refuses resources that depend on each other in a circle.
    for (const other of stacks) templates[other.stackName] = Template.fromStack(other);
  });

  it("needs only a sender, and hears of bounces though it has no domain for replies", () => {
    const template = templates.Least;
    template.resourceCountIs("AWS::SES::ReceiptRule", 0);
    template.resourceCountIs("AWS::S3::Bucket", 1);
    template.resourceCountIs("AWS::SES::ConfigurationSetEventDestination", 1);
  });

  it("joins a rule set, a sender and a domain that exist, and grows with its throttle", () => {
    const template = templates.Most;
    template.resourceCountIs("AWS::SES::ReceiptRuleSet", 0);
    template.resourceCountIs("AWS::SES::EmailIdentity", 0);
    const environment = { Environment: { Variables: { PUBLIC_URL: "https://club.example" } } };
    template.resourcePropertiesCountIs("AWS::Lambda::Function", environment, 6);
    template.hasResourceProperties("AWS::SES::ReceiptRule", { RuleSetName: "theirs" });
    template.hasResourceProperties("AWS::CloudFront::Distribution", {
      DistributionConfig: { Aliases: ["club.example"], ViewerCertificate: { AcmCertificateArn: certificate } },
    });
    template.hasResourceProperties("AWS::ApiGatewayV2::Stage", {
      DefaultRouteSettings: { ThrottlingRateLimit: 4000, ThrottlingBurstLimit: 5000 },
    });
    template.resourcePropertiesCountIs("AWS::Lambda::EventSourceMapping", { ParallelizationFactor: 10 }, 3);
    // A match's updates must reach a socket in order.
    template.resourcePropertiesCountIs("AWS::Lambda::EventSourceMapping", { ParallelizationFactor: 1 }, 2);
    const shares = ["0", "1", "2", "3", "0,1,2,3"].map((shards) => ({ Input: `{"shards":[${shards}]}` }));
    template.hasResourceProperties("AWS::Events::Rule", { Targets: shares });
  });
});
