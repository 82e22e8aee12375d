import type { Context } from "../context/context.ts";
import { distinct } from "../lib/lists.ts";
import { checkLength, invalidInput } from "../lib/problem.ts";
import { NOTICE_LIMITS } from "../outbox/limits.ts";
import { checkUrl } from "./channels/address-guard.ts";
import { isDiscordUrl } from "./channels/discord.ts";
import { checkPushKeys, type PushSubscription } from "./channels/push-keys.ts";
import { oneLine } from "./channels/request.ts";
import { isSlackUrl } from "./channels/slack.ts";
import type { Channel, Endpoint } from "./endpoint-store.ts";

export interface EndpointRequest {
  url: string;
  kind?: Channel["kind"];
  keys?: PushSubscription["keys"];
  label?: string;
  include?: Endpoint["include"];
}

const CHATS = {
  DISCORD: { isUrl: isDiscordUrl, form: "https://discord.com/api/webhooks/ID/TOKEN" },
  SLACK: { isUrl: isSlackUrl, form: "https://hooks.slack.com/services/T…/B…/…" },
};

/** `secret` is used if it turns out to be a webhook. */
export function parseEndpoint(
  context: Context,
  request: EndpointRequest,
  secret: string,
): Channel & Pick<Endpoint, "url" | "label" | "include"> {
  const [url, label] = [request.url.trim(), oneLine(request.label ?? "")];
  checkLength("url", url, NOTICE_LIMITS.endpointUrlCharacters);
  checkLength("label", label, NOTICE_LIMITS.endpointLabelCharacters);
  refuseIf(checkUrl(url, { allowLoopback: context.loopbackEndpoints }));
  const channel = channelOf({ ...request, url }, secret);
  return { url, label: label || null, include: parseInclude(channel, request.include), ...channel };
}

export function parseInclude({ kind }: Channel, include: Endpoint["include"] = []): Endpoint["include"] {
  if (kind === "WEBHOOK" || include.length === 0) return distinct(include);
  throw invalidInput(`include is for a WEBHOOK endpoint, not a ${kind} one.`);
}

function channelOf({ url, keys, kind = inferKind(url, keys) }: EndpointRequest, secret: string): Channel {
  if (kind === "PUSH") {
    if (!keys) throw invalidInput("A push endpoint needs the keys of the browser's subscription.");
    refuseIf(checkPushKeys(keys));
    return { kind, keys };
  }
  if (keys) throw invalidInput(`keys are for a PUSH endpoint, not a ${kind} one.`);
  if (kind === "WEBHOOK") return { kind, secret };

  // Of the URLs that have come this far, only a sandbox's mock on loopback is not public.
  const isLoopback = checkUrl(url) !== undefined;
  if (isLoopback || CHATS[kind].isUrl(url)) return { kind };
  throw invalidInput(`The URL of a ${kind} endpoint has the form ${CHATS[kind].form}.`);
}

function inferKind(url: string, keys: EndpointRequest["keys"]): Channel["kind"] {
  if (keys) return "PUSH";
  if (isDiscordUrl(url)) return "DISCORD";
  return isSlackUrl(url) ? "SLACK" : "WEBHOOK";
}

function refuseIf(error: string | undefined): void {
  if (error) throw invalidInput(error);
}
