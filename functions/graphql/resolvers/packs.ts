import { deletePack, getPack, listPacks, replacePack, uploadPack } from "../../matches/packs.ts";
import { done, keyed, type Resolvers } from "./shared.ts";

export const packResolvers = {
  packs: (paging, { office, caller }) => listPacks(office, caller(), paging),
  pack: ({ id }, { office, caller }) => getPack(office, caller(), id),
  uploadPack: (args, call) =>
    keyed("uploadPack", args, call, (key) => uploadPack(call.office, call.caller(), args.game, args.text, key)),
  replacePack: ({ id, text }, { office, caller }) => replacePack(office, caller(), id, text),
  deletePack: ({ id }, { office, caller }) => deletePack(office, caller(), id).then(done),
} satisfies Resolvers;
