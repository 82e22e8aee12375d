import { listGames } from "../../matches/catalogue.ts";
import { listHistory } from "../../matches/lists.ts";
import { listLobby } from "../../matches/lobby.ts";
import { getNotes, saveNotes } from "../../matches/notes.ts";
import { rematch } from "../../matches/rematch.ts";
import { listTalk, say } from "../../matches/talk.ts";
import { block, blockedPlayers, unblock } from "../../players/blocks.ts";
import { getProfile } from "../../players/profile.ts";
import { done, keyed, type Resolvers } from "./shared.ts";

export const lobbyResolvers = {
  games: (_, { office }) => ({ items: listGames(office), next: null }),
  lobby: (search, { office, caller }) => listLobby(office, caller(), search),
  rematch: ({ id }, { office, caller }) => rematch(office, caller(), id),
  player: ({ id }, { office }) => getProfile(office, id),
  playerMatches: async ({ id, ...paging }, { office }) =>
    listHistory(office, (await getProfile(office, id)).id, paging),
  blocks: async (_, { office, caller }) => ({ items: await blockedPlayers(office, await caller()), next: null }),
  blockPlayer: async ({ id }, { office, caller }) => block(office, await caller(), id).then(done),
  unblockPlayer: async ({ id }, { office, caller }) => unblock(office, await caller(), id).then(done),
  matchTalk: ({ id, ...paging }, { office, caller }) => listTalk(office, caller(), id, paging),
  say: (args, call) => keyed("say", args, call, (key) => say(call.office, call.caller(), args.id, args.text, key)),
  matchNotes: ({ id }, { office, caller }) => getNotes(office, caller(), id),
  saveNotes: ({ id, ...notes }, { office, caller }) => saveNotes(office, caller(), id, notes),
} satisfies Resolvers;
