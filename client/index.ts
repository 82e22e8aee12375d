export { faultIn, moveText, type Picks } from "./choices.ts";
export { type Api, type Connection, connect } from "./connect.ts";
export type * from "./generated.ts";
export {
  type DeviceCode,
  type Grant,
  type OAuthApp,
  OAuthError,
  refreshGrant,
  revokeGrant,
  signInDevice,
} from "./oauth.ts";
export { everyItem, ok, Refusal } from "./responses.ts";
export type { MatchNews, Watchers } from "./watch.ts";
