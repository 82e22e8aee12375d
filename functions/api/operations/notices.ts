import { confirmAddress, requestAddressChange } from "../../account/address-change.ts";
import type { ProblemCode } from "../../lib/problem.ts";
import {
  addEndpoint,
  changeEndpoint,
  deleteEndpoint,
  getEndpoint,
  listDeliveries,
  listEndpoints,
  pingEndpoint,
  rotateSecret,
} from "../../notifications/manage-endpoints.ts";
import {
  closeCalendar,
  getSettings,
  openCalendar,
  setMuted,
  setQuietHours,
  updateSettings,
} from "../../notifications/settings.ts";
import { callerToken } from "./call.ts";
import { idempotencyKeyOf, idempotently } from "./idempotency.ts";
import { done, type Operations, type Route, route } from "./operation.ts";

function settingsRoute(method: Route["method"], path: string, status: Route["status"], ...more: ProblemCode[]): Route {
  const problems = [...more];
  if (path.includes("{id}")) problems.push("NOT_FOUND");
  if (method !== "GET") problems.push("BUSY");
  return route(method, path, status, "notifications", ...problems);
}

export const NOTICE_OPERATIONS = {
  notifications: {
    ...settingsRoute("GET", "/v1/me/notifications", 200),
    resolve: (_, { context, caller }) => getSettings(context, caller()),
  },
  updateNotifications: {
    ...settingsRoute("PATCH", "/v1/me/notifications", 200),
    resolve: (choices, { context, caller }) => updateSettings(context, caller(), choices),
  },
  setQuietHours: {
    ...settingsRoute("PUT", "/v1/me/quiet-hours", 200),
    resolve: ({ from, to }, { context, caller }) => setQuietHours(context, caller(), { from, to }),
  },
  clearQuietHours: {
    ...settingsRoute("DELETE", "/v1/me/quiet-hours", 200),
    resolve: (_, { context, caller }) => setQuietHours(context, caller(), null),
  },
  muteMatch: {
    ...settingsRoute("PUT", "/v1/matches/{id}/mute", 200),
    resolve: ({ id }, { context, caller }) => setMuted(context, caller(), id, true),
  },
  unmuteMatch: {
    ...settingsRoute("DELETE", "/v1/matches/{id}/mute", 200),
    resolve: ({ id }, { context, caller }) => setMuted(context, caller(), id, false),
  },
  createCalendar: {
    ...settingsRoute("POST", "/v1/me/calendar", 201),
    resolve: (args, call) => openCalendar(call.context, call.caller(), callerToken(call), idempotencyKeyOf(args, call)),
  },
  deleteCalendar: {
    ...settingsRoute("DELETE", "/v1/me/calendar", 200),
    resolve: (_, { context, caller }) => closeCalendar(context, caller()),
  },

  changeAddress: {
    ...route("POST", "/v1/me/address", 202, "account", "FORBIDDEN", "IDEMPOTENCY_KEY_REUSED", "BUSY"),
    resolve: (args, call) =>
      idempotently("changeAddress", args, call, (key) =>
        requestAddressChange(call.context, call.caller(), args.email, callerToken(call), key),
      ).then(done),
  },
  confirmAddress: {
    ...route("POST", "/v1/me/address/confirm", 204, "anyone", "FORBIDDEN", "NOT_FOUND", "BUSY"),
    resolve: ({ code }, { context }) => confirmAddress(context, code).then(done),
  },

  createEndpoint: {
    ...settingsRoute("POST", "/v1/endpoints", 201, "IDEMPOTENCY_KEY_REUSED"),
    async resolve(args, call) {
      const player = await call.caller();
      const owners = { owner: player, keeper: player, source: callerToken(call) };
      return idempotently("createEndpoint", args, call, (key) => addEndpoint(call.context, owners, args, key));
    },
  },
  endpoints: {
    ...settingsRoute("GET", "/v1/endpoints", 200),
    resolve: async (paging, { context, caller }) => listEndpoints(context, await caller(), paging),
  },
  endpoint: {
    ...settingsRoute("GET", "/v1/endpoints/{id}", 200),
    resolve: async ({ id }, { context, caller }) => getEndpoint(context, await caller(), id),
  },
  updateEndpoint: {
    ...settingsRoute("PATCH", "/v1/endpoints/{id}", 200),
    resolve: async ({ id, ...changes }, { context, caller }) => changeEndpoint(context, await caller(), id, changes),
  },
  deleteEndpoint: {
    ...settingsRoute("DELETE", "/v1/endpoints/{id}", 204),
    resolve: async ({ id }, { context, caller }) => deleteEndpoint(context, await caller(), id).then(done),
  },
  pingEndpoint: {
    ...settingsRoute("POST", "/v1/endpoints/{id}/ping", 200),
    resolve: async (args, call) =>
      pingEndpoint(call.context, await call.caller(), args.id, idempotencyKeyOf(args, call)),
  },
  rotateEndpointSecret: {
    ...settingsRoute("POST", "/v1/endpoints/{id}/secret", 200),
    resolve: async (args, call) =>
      rotateSecret(call.context, await call.caller(), args.id, idempotencyKeyOf(args, call)),
  },
  endpointDeliveries: {
    ...settingsRoute("GET", "/v1/endpoints/{id}/deliveries", 200),
    resolve: async ({ id, ...paging }, { context, caller }) => listDeliveries(context, await caller(), id, paging),
  },
} satisfies Operations;
