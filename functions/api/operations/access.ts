import {
  changeEndpoint,
  deleteEndpoint,
  getEndpoint,
  listDeliveries,
  pingEndpoint,
  rotateSecret,
} from "../../notifications/manage-endpoints.ts";
import { appWebhook, setAppWebhook } from "../../oauth/app-webhook.ts";
import { deleteApp, getApp, listApps, registerApp, rotateAppSecret, updateApp } from "../../oauth/apps.ts";
import { createToken, listTokens, revokeToken } from "../../players/tokens/manage-tokens.ts";
import { type Call, callerToken } from "./call.ts";
import { idempotencyKeyOf, idempotently } from "./idempotency.ts";
import { done, type Operations, route } from "./operation.ts";

const webhookOf = (app: string, { context, caller }: Call) => appWebhook(context, caller(), app);

export const ACCESS_OPERATIONS = {
  createToken: {
    ...route("POST", "/v1/tokens", 201, "account", "IDEMPOTENCY_KEY_REUSED"),
    resolve: (args, call) =>
      idempotently("createToken", args, call, (key) => createToken(call.context, call.caller(), args, key)),
  },
  tokens: {
    ...route("GET", "/v1/tokens", 200, "account"),
    resolve: (args, { context, caller, token }) => listTokens(context, caller(), token, args),
  },
  revokeToken: {
    ...route("DELETE", "/v1/tokens/{id}", 204, "account", "NOT_FOUND"),
    resolve: ({ id }, { context, caller }) => revokeToken(context, caller(), id).then(done),
  },
  registerApp: {
    ...route("POST", "/v1/apps", 201, "account", "IDEMPOTENCY_KEY_REUSED"),
    async resolve(args, call) {
      const { app, clientSecret } = await idempotently("registerApp", args, call, (key) =>
        registerApp(call.context, call.caller(), args, key),
      );
      return { app, clientSecret };
    },
  },
  apps: {
    ...route("GET", "/v1/apps", 200, "account"),
    resolve: (paging, { context, caller }) => listApps(context, caller(), paging),
  },
  app: {
    ...route("GET", "/v1/apps/{id}", 200, "account", "NOT_FOUND"),
    resolve: ({ id }, { context, caller }) => getApp(context, caller(), id),
  },
  updateApp: {
    ...route("PATCH", "/v1/apps/{id}", 200, "account", "NOT_FOUND"),
    resolve: ({ id, ...changes }, { context, caller }) => updateApp(context, caller(), id, changes),
  },
  rotateAppSecret: {
    ...route("POST", "/v1/apps/{id}/secret", 200, "account", "NOT_FOUND"),
    async resolve(args, call) {
      const key = idempotencyKeyOf(args, call);
      const { app, clientSecret } = await rotateAppSecret(call.context, call.caller(), args.id, key);
      return { app, clientSecret };
    },
  },
  deleteApp: {
    ...route("DELETE", "/v1/apps/{id}", 204, "account", "NOT_FOUND"),
    resolve: ({ id }, { context, caller }) => deleteApp(context, caller(), id).then(done),
  },

  setAppWebhook: {
    ...route("PUT", "/v1/apps/{id}/webhook", 200, "account", "NOT_FOUND", "BUSY", "IDEMPOTENCY_KEY_REUSED"),
    resolve: (args, call) =>
      idempotently("setAppWebhook", args, call, (key) =>
        setAppWebhook(call.context, call.caller(), args, callerToken(call), key),
      ),
  },
  appWebhook: {
    ...route("GET", "/v1/apps/{id}/webhook", 200, "account", "NOT_FOUND"),
    resolve: async ({ id }, call) => getEndpoint(call.context, ...(await webhookOf(id, call))),
  },
  updateAppWebhook: {
    ...route("PATCH", "/v1/apps/{id}/webhook", 200, "account", "NOT_FOUND", "BUSY"),
    resolve: async ({ id, ...changes }, call) => changeEndpoint(call.context, ...(await webhookOf(id, call)), changes),
  },
  deleteAppWebhook: {
    ...route("DELETE", "/v1/apps/{id}/webhook", 204, "account", "NOT_FOUND", "BUSY"),
    resolve: async ({ id }, call) => deleteEndpoint(call.context, ...(await webhookOf(id, call))).then(done),
  },
  pingAppWebhook: {
    ...route("POST", "/v1/apps/{id}/webhook/ping", 200, "account", "NOT_FOUND", "BUSY"),
    resolve: async (args, call) =>
      pingEndpoint(call.context, ...(await webhookOf(args.id, call)), idempotencyKeyOf(args, call)),
  },
  rotateAppWebhookSecret: {
    ...route("POST", "/v1/apps/{id}/webhook/secret", 200, "account", "NOT_FOUND", "BUSY"),
    resolve: async (args, call) =>
      rotateSecret(call.context, ...(await webhookOf(args.id, call)), idempotencyKeyOf(args, call)),
  },
  appWebhookDeliveries: {
    ...route("GET", "/v1/apps/{id}/webhook/deliveries", 200, "account", "NOT_FOUND"),
    resolve: async ({ id, ...paging }, call) => listDeliveries(call.context, ...(await webhookOf(id, call)), paging),
  },
} satisfies Operations;
