import { deleteApp, getApp, listApps, registerApp, rotateAppSecret, updateApp } from "../../access/apps.ts";
import { createToken, listTokens, revokeToken } from "../../access/tokens.ts";
import { appWebhook, setAppWebhook } from "../../access/webhook.ts";
import {
  deleteEndpoint,
  enableEndpoint,
  getEndpoint,
  listDeliveries,
  pingEndpoint,
  rotateSecret,
} from "../../notices/endpoints.ts";
import type { Call } from "../call.ts";
import { done, keyed, type Resolvers, requestKey, sourceOf } from "./shared.ts";

const webhookOf = (app: string, { office, caller }: Call) => appWebhook(office, caller(), app);

export const accessResolvers = {
  tokens: (args, { office, caller, token }) => listTokens(office, caller(), token, args),
  createToken: (args, call) =>
    keyed("createToken", args, call, (key) => createToken(call.office, call.caller(), args, key)),
  revokeToken: ({ id }, { office, caller }) => revokeToken(office, caller(), id).then(done),
  apps: (paging, { office, caller }) => listApps(office, caller(), paging),
  app: ({ id }, { office, caller }) => getApp(office, caller(), id),
  async registerApp(args, call) {
    const { app, clientSecret } = await keyed("registerApp", args, call, (key) =>
      registerApp(call.office, call.caller(), args, key),
    );
    return { app, clientSecret };
  },
  updateApp: ({ id, ...changes }, { office, caller }) => updateApp(office, caller(), id, changes),
  async rotateAppSecret(args, call) {
    const key = requestKey(args, call);
    const { app, clientSecret } = await rotateAppSecret(call.office, call.caller(), args.id, key);
    return { app, clientSecret };
  },
  deleteApp: ({ id }, { office, caller }) => deleteApp(office, caller(), id).then(done),

  setAppWebhook: (args, call) =>
    keyed("setAppWebhook", args, call, (key) => setAppWebhook(call.office, call.caller(), args, sourceOf(call), key)),
  appWebhook: async ({ id }, call) => getEndpoint(call.office, ...(await webhookOf(id, call))),
  appWebhookDeliveries: async ({ id, ...paging }, call) =>
    listDeliveries(call.office, ...(await webhookOf(id, call)), paging),
  updateAppWebhook: async ({ id, enabled }, call) =>
    enableEndpoint(call.office, ...(await webhookOf(id, call)), enabled),
  pingAppWebhook: async (args, call) =>
    pingEndpoint(call.office, ...(await webhookOf(args.id, call)), requestKey(args, call)),
  rotateAppWebhookSecret: async (args, call) =>
    rotateSecret(call.office, ...(await webhookOf(args.id, call)), requestKey(args, call)),
  deleteAppWebhook: async ({ id }, call) => deleteEndpoint(call.office, ...(await webhookOf(id, call))).then(done),
} satisfies Resolvers;
