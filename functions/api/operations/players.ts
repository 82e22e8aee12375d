import { playerByHandle } from "../../players/handles.ts";
import { getMe, updateMe } from "../../players/me.ts";
import { createSession, requestSignIn } from "../../players/sign-in.ts";
import { signOut } from "../../players/tokens.ts";
import { listMyData } from "../../privacy/download.ts";
import { deleteAccount } from "../../privacy/erasure.ts";
import { idempotencyKeyOf } from "./idempotency.ts";
import { done, type Operations, route } from "./operation.ts";

export const PLAYER_OPERATIONS = {
  requestSignIn: {
    ...route("POST", "/v1/sign-in", 202, "anyone"),
    resolve: (args, call) =>
      requestSignIn(call.office, args.email, call.clientAddress, idempotencyKeyOf(args, call)).then(done),
  },
  createSession: {
    ...route("POST", "/v1/sessions", 201, "anyone", "SIGN_IN_FAILED"),
    resolve: (args, call) => createSession(call.office, args, args.name, idempotencyKeyOf(args, call)),
  },
  signOut: {
    ...route("DELETE", "/v1/sessions/current", 204, "read"),
    resolve: (_, { office, caller, token }) => signOut(office, caller(), token).then(done),
  },
  me: {
    ...route("GET", "/v1/me", 200, "read"),
    resolve: (_, { office, caller, token }) => getMe(office, caller(), token),
  },
  updateMe: {
    ...route("PATCH", "/v1/me", 200, "account"),
    async resolve(changes, { office, caller, token }) {
      await updateMe(office, caller(), changes);
      return getMe(office, caller(), token);
    },
  },
  myData: {
    ...route("GET", "/v1/me/data", 200, "account"),
    resolve: (paging, { office, caller }) => listMyData(office, caller(), paging),
  },
  deleteMe: {
    ...route("DELETE", "/v1/me", 204, "account"),
    resolve: (_, { office, caller }) => deleteAccount(office, caller()).then(done),
  },
  playerByHandle: {
    ...route("GET", "/v1/handles/{handle}", 200, "read", "NOT_FOUND"),
    resolve: ({ handle }, { office, caller }) => caller().then(() => playerByHandle(office, handle)),
  },
} satisfies Operations;
