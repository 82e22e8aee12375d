import { listCases } from "../../matches/setup/cases.ts";
import { deletePack, getPack, listPacks, replacePack, uploadPack } from "../../matches/setup/packs.ts";
import { idempotently } from "./idempotency.ts";
import { done, type Operations, route } from "./operation.ts";

const PACK_FILE = { argument: "text", type: "application/yaml" };

export const PACK_OPERATIONS = {
  uploadPack: {
    ...route("POST", "/v1/packs", 201, "play", "IDEMPOTENCY_KEY_REUSED"),
    file: PACK_FILE,
    resolve: (args, call) =>
      idempotently("uploadPack", args, call, (key) =>
        uploadPack(call.context, call.caller(), args.game, args.text, key),
      ),
  },
  cases: {
    ...route("GET", "/v1/cases", 200, "read"),
    resolve: ({ game }, { context, caller }) => listCases(context, caller(), game),
  },
  packs: {
    ...route("GET", "/v1/packs", 200, "read"),
    resolve: (paging, { context, caller }) => listPacks(context, caller(), paging),
  },
  pack: {
    ...route("GET", "/v1/packs/{id}", 200, "read", "NOT_FOUND"),
    resolve: ({ id }, { context, caller }) => getPack(context, caller(), id),
  },
  replacePack: {
    ...route("PUT", "/v1/packs/{id}", 200, "play", "NOT_FOUND"),
    file: PACK_FILE,
    resolve: ({ id, text }, { context, caller }) => replacePack(context, caller(), id, text),
  },
  deletePack: {
    ...route("DELETE", "/v1/packs/{id}", 204, "play", "NOT_FOUND"),
    resolve: ({ id }, { context, caller }) => deletePack(context, caller(), id).then(done),
  },
} satisfies Operations;
