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
import { type Call, callerToken } from "./call.ts";
import { idempotencyKeyOf, idempotently } from "./idempotency.ts";
import { done, type Operations, route } from "./operation.ts";

const webhookOf = (app: string, { office, caller }: Call) => appWebhook(office, caller(), app);

export const ACCESS_OPERATIONS = {
  createToken: {
    ...route("POST", "/v1/tokens", 201, "account", "IDEMPOTENCY_KEY_REUSED"),
    resolve: (args, call) =>
      idempotently("createToken", args, call, (key) => createToken(call.office, call.caller(), args, key)),
  },
  tokens: {
    ...route("GET", "/v1/tokens", 200, "account"),
    resolve: (args, { office, caller, token }) => listTokens(office, caller(), token, args),
  },
  revokeToken: {
    ...route("DELETE", "/v1/tokens/{id}", 204, "account", "NOT_FOUND"),
    resolve: ({ id }, { office, caller }) => revokeToken(office, caller(), id).then(done),
  },
  registerApp: {
    ...route("POST", "/v1/apps", 201, "account", "IDEMPOTENCY_KEY_REUSED"),
    async resolve(args, call) {
      const { app, clientSecret } = await idempotently("registerApp", args, call, (key) =>
        registerApp(call.office, call.caller(), args, key),
      );
      return { app, clientSecret };
    },
  },
  apps: {
    ...route("GET", "/v1/apps", 200, "account"),
    resolve: (paging, { office, caller }) => listApps(office, caller(), paging),
  },
  app: {
    ...route("GET", "/v1/apps/{id}", 200, "account", "NOT_FOUND"),
    resolve: ({ id }, { office, caller }) => getApp(office, caller(), id),
  },
  updateApp: {
    ...route("PATCH", "/v1/apps/{id}", 200, "account", "NOT_FOUND"),
    resolve: ({ id, ...changes }, { office, caller }) => updateApp(office, caller(), id, changes),
  },
  rotateAppSecret: {
    ...route("POST", "/v1/apps/{id}/secret", 200, "account", "NOT_FOUND"),
    async resolve(args, call) {
      const key = idempotencyKeyOf(args, call);
      const { app, clientSecret } = await rotateAppSecret(call.office, call.caller(), args.id, key);
      return { app, clientSecret };
    },
  },
  deleteApp: {
    ...route("DELETE", "/v1/apps/{id}", 204, "account", "NOT_FOUND"),
    resolve: ({ id }, { office, caller }) => deleteApp(office, caller(), id).then(done),
  },

  setAppWebhook: {
    ...route("PUT", "/v1/apps/{id}/webhook", 200, "account", "NOT_FOUND", "BUSY", "IDEMPOTENCY_KEY_REUSED"),
    resolve: (args, call) =>
      idempotently("setAppWebhook", args, call, (key) =>
        setAppWebhook(call.office, call.caller(), args, callerToken(call), key),
      ),
  },
  appWebhook: {
    ...route("GET", "/v1/apps/{id}/webhook", 200, "account", "NOT_FOUND"),
    resolve: async ({ id }, call) => getEndpoint(call.office, ...(await webhookOf(id, call))),
  },
  updateAppWebhook: {
    ...route("PATCH", "/v1/apps/{id}/webhook", 200, "account", "NOT_FOUND", "BUSY"),
    resolve: async ({ id, enabled }, call) => enableEndpoint(call.office, ...(await webhookOf(id, call)), enabled),
  },
  deleteAppWebhook: {
    ...route("DELETE", "/v1/apps/{id}/webhook", 204, "account", "NOT_FOUND", "BUSY"),
    resolve: async ({ id }, call) => deleteEndpoint(call.office, ...(await webhookOf(id, call))).then(done),
  },
  pingAppWebhook: {
    ...route("POST", "/v1/apps/{id}/webhook/ping", 200, "account", "NOT_FOUND", "BUSY"),
    resolve: async (args, call) =>
      pingEndpoint(call.office, ...(await webhookOf(args.id, call)), idempotencyKeyOf(args, call)),
  },
  rotateAppWebhookSecret: {
    ...route("POST", "/v1/apps/{id}/webhook/secret", 200, "account", "NOT_FOUND", "BUSY"),
    resolve: async (args, call) =>
      rotateSecret(call.office, ...(await webhookOf(args.id, call)), idempotencyKeyOf(args, call)),
  },
  appWebhookDeliveries: {
    ...route("GET", "/v1/apps/{id}/webhook/deliveries", 200, "account", "NOT_FOUND"),
    resolve: async ({ id, ...paging }, call) => listDeliveries(call.office, ...(await webhookOf(id, call)), paging),
  },
} satisfies Operations;
