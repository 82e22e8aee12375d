import type { noticeResolvers } from "../../graphql/resolvers/notices.ts";
import type { ProblemCode } from "../../problem.ts";
import type { Route, RoutesOf } from "../route.ts";

function route(method: Route["method"], path: string, status: Route["status"], ...more: ProblemCode[]): Route {
  const problems = [...more];
  if (path.includes("{id}")) problems.push("NOT_FOUND");
  if (method !== "GET") problems.push("BUSY");
  return { method, path, status, scope: "notifications", problems };
}

export const NOTICE_ROUTES: RoutesOf<typeof noticeResolvers> = {
  notifications: route("GET", "/v1/me/notifications", 200),
  updateNotifications: route("PATCH", "/v1/me/notifications", 200),
  setQuietHours: route("PUT", "/v1/me/quiet-hours", 200),
  clearQuietHours: route("DELETE", "/v1/me/quiet-hours", 200),
  muteMatch: route("PUT", "/v1/matches/{id}/mute", 200),
  unmuteMatch: route("DELETE", "/v1/matches/{id}/mute", 200),
  createCalendar: route("POST", "/v1/me/calendar", 201),
  deleteCalendar: route("DELETE", "/v1/me/calendar", 200),

  changeAddress: { ...route("POST", "/v1/me/address", 202, "FORBIDDEN", "IDEMPOTENCY_KEY_REUSED"), scope: "account" },
  confirmAddress: { ...route("POST", "/v1/me/address/confirm", 204, "FORBIDDEN", "NOT_FOUND"), scope: "anyone" },

  createEndpoint: route("POST", "/v1/endpoints", 201, "IDEMPOTENCY_KEY_REUSED"),
  endpoints: route("GET", "/v1/endpoints", 200),
  endpoint: route("GET", "/v1/endpoints/{id}", 200),
  updateEndpoint: route("PATCH", "/v1/endpoints/{id}", 200),
  deleteEndpoint: route("DELETE", "/v1/endpoints/{id}", 204),
  pingEndpoint: route("POST", "/v1/endpoints/{id}/ping", 200),
  rotateEndpointSecret: route("POST", "/v1/endpoints/{id}/secret", 200),
  endpointDeliveries: route("GET", "/v1/endpoints/{id}/deliveries", 200),
};
