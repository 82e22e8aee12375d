import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { OPERATIONS } from "../../../../functions/api/operations/index.ts";
import { OAUTH_PATHS } from "../../../../functions/oauth/paths.ts";
import { WEB_HEADERS } from "../../../../infra/common/web-headers.ts";
import { SITE_HOST } from "../support/assembly.ts";
import { behaviourFor } from "../support/edge.ts";
import { stack } from "../support/shared.ts";

/** The ids of AWS's managed policies. */
const [CACHING_DISABLED, ALL_BUT_HOST] = [
  "4135ea2d-6df8-44a3-9df3-4b5a84be39ad",
  "b689b0a8-53d0-40ab-baf2-68738e2966ac",
];

const distribution = () => stack.all("CloudFront::Distribution")[0].DistributionConfig;

describe("the site", () => {
  it("serves the page, and each file that it loads, from the bucket that they are uploaded to", async () => {
    const { folder, DestinationBucketName } = stack.webClient;
    const page = await readFile(join(folder, distribution().DefaultRootObject), "utf8");
    const loaded = [...page.matchAll(/<(?:link|script) [^>]*(?:href|src)="([^"]+)"/g)].map(([, file]) => file);
    const files = (await readdir(folder, { recursive: true })).filter((name) => name.includes("."));
    expect(loaded).toContain("app.js");
    expect(files).toEqual(expect.arrayContaining(loaded));

    for (const file of ["", ...files]) {
      expect(behaviourFor(stack, `/${file}`)).toMatchObject({
        Compress: true,
        ViewerProtocolPolicy: "redirect-to-https",
        ResponseHeadersPolicyId: stack.all("CloudFront::ResponseHeadersPolicy")[0].id,
        origin: { DomainName: expect.stringContaining(`${DestinationBucketName}.s3.`) },
      });
    }
    // CloudFront's quota.
    expect(distribution().CacheBehaviors.length).toBeLessThanOrEqual(25);
  });

  it("sends the client's headers, and lets no browser keep an old release", () => {
    const [{ ResponseHeadersPolicyConfig }] = stack.all("CloudFront::ResponseHeadersPolicy");
    const { SecurityHeadersConfig: security, CustomHeadersConfig: custom } = ResponseHeadersPolicyConfig;
    expect({
      "Content-Security-Policy": security.ContentSecurityPolicy.ContentSecurityPolicy,
      "Referrer-Policy": security.ReferrerPolicy.ReferrerPolicy,
      ...Object.fromEntries((custom?.Items ?? []).map(({ Header, Value }) => [Header, Value])),
    }).toEqual(WEB_HEADERS);
    expect(stack.webClient.SystemMetadata).toEqual({ "cache-control": "max-age=0, s-maxage=60" });
  });

  it("takes every other path to the API, uncached and with every header but Host", () => {
    const [{ id: api }] = stack.all("ApiGatewayV2::Api");
    const pages = ["/v1", "/graphql", "/health", "/openapi.json", "/sign-in", "/calendar/a.ics", "/no/app.js", "/a.js"];
    const paths = [...pages, ...Object.values(OAUTH_PATHS), ...Object.values(OPERATIONS).map(({ path }) => path)];
    for (const path of paths) {
      expect(behaviourFor(stack, path), path).toMatchObject({
        AllowedMethods: expect.arrayContaining(["GET", "HEAD", "OPTIONS", "POST", "PUT", "PATCH", "DELETE"]),
        CachePolicyId: CACHING_DISABLED,
        OriginRequestPolicyId: ALL_BUT_HOST,
        ViewerProtocolPolicy: "https-only",
        origin: { DomainName: `${api}.execute-api.eu-west-2.amazonaws.com` },
      });
    }
  });

  it("takes /live to the WebSocket API, with the headers of its handshake", () => {
    const { id } = stack.all("ApiGatewayV2::Api").find(({ ProtocolType }) => ProtocolType === "WEBSOCKET");
    expect(behaviourFor(stack, "/live")).toMatchObject({
      CachePolicyId: CACHING_DISABLED,
      OriginRequestPolicyId: ALL_BUT_HOST,
      origin: { DomainName: `${id}.execute-api.eu-west-2.amazonaws.com` },
    });
  });

  it("neither replaces the API's errors nor keeps one caller's for the next", () => {
    expect(distribution().CustomErrorResponses).toEqual(
      [404, 405, 414, 500, 501, 502, 503, 504].map((ErrorCode) => ({ ErrorCode, ErrorCachingMinTTL: 0 })),
    );
  });

  it("is the public URL, and its proof is in no output", () => {
    for (const { Environment } of stack.functions) {
      expect(Environment.Variables.PUBLIC_URL).toBe(`https://${SITE_HOST}`);
      expect(JSON.stringify(stack.outputs)).not.toContain(Environment.Variables.EDGE_PROOF);
    }
  });
});
