import {
  addEndpoint,
  deleteEndpoint,
  enableEndpoint,
  getEndpoint,
  listDeliveries,
  listEndpoints,
  pingEndpoint,
  rotateSecret,
} from "../../notices/endpoints.ts";
import { choose, closeCalendar, getSettings, openCalendar, setMuted, setQuietHours } from "../../notices/settings.ts";
import { confirmAddress, requestAddressChange } from "../../players/address-change.ts";
import { done, keyed, type Resolvers, requestKey, sourceOf } from "./shared.ts";

export const noticeResolvers = {
  notifications: (_, { office, caller }) => getSettings(office, caller()),
  updateNotifications: (choices, { office, caller }) => choose(office, caller(), choices),
  setQuietHours: ({ from, to }, { office, caller }) => setQuietHours(office, caller(), { from, to }),
  clearQuietHours: (_, { office, caller }) => setQuietHours(office, caller(), null),
  muteMatch: ({ id }, { office, caller }) => setMuted(office, caller(), id, true),
  unmuteMatch: ({ id }, { office, caller }) => setMuted(office, caller(), id, false),
  createCalendar(args, call) {
    const key = requestKey(args, call);
    return openCalendar(call.office, call.caller(), sourceOf(call), key);
  },
  deleteCalendar: (_, { office, caller }) => closeCalendar(office, caller()),

  changeAddress: (args, call) =>
    keyed("changeAddress", args, call, (key) =>
      requestAddressChange(call.office, call.caller(), args.email, sourceOf(call), key),
    ).then(done),
  confirmAddress: ({ code }, { office }) => confirmAddress(office, code).then(done),

  endpoints: async (paging, { office, caller }) => listEndpoints(office, await caller(), paging),
  endpoint: async ({ id }, { office, caller }) => getEndpoint(office, await caller(), id),
  endpointDeliveries: async ({ id, ...paging }, { office, caller }) =>
    listDeliveries(office, await caller(), id, paging),
  async createEndpoint(args, call) {
    const player = await call.caller();
    const holders = { owner: player, keeper: player, source: sourceOf(call) };
    return keyed("createEndpoint", args, call, (key) => addEndpoint(call.office, holders, args, key));
  },
  updateEndpoint: async ({ id, enabled }, { office, caller }) => enableEndpoint(office, await caller(), id, enabled),
  deleteEndpoint: async ({ id }, { office, caller }) => deleteEndpoint(office, await caller(), id).then(done),
  pingEndpoint: async (args, call) => pingEndpoint(call.office, await call.caller(), args.id, requestKey(args, call)),
  rotateEndpointSecret: async (args, call) =>
    rotateSecret(call.office, await call.caller(), args.id, requestKey(args, call)),
} satisfies Resolvers;
