import { PACK } from "../account/support.ts";
import { inDays } from "../tournaments/club.ts";

/**
 * The last five are the owner's tokens, of which only a session has `account`. The spectator is a stranger at matches
 * that allow spectators. The organiser hosts the match that is read, and has no seat in it.
 */
export const CALLERS =
  "anonymous revoked stranger spectator opponent organiser read play organise notifications account".split(" ");

const kept =
  (thing, more = {}, name = thing) =>
  async (stage) => ({ ...(await stage.kept(name, stage[thing])), ...more });
const none = () => ({});
const ofOwner = ({ owner }) => ({ id: owner.id });
const once = (args) => async (stage) => ({ ...(await args(stage)), idempotencyKey: "once" });
const cupEndpoint =
  (more = {}) =>
  async (stage) => ({
    ...(await stage.kept("cup's endpoint", async () => stage.cupEndpoint(await kept("announced")(stage)))),
    ...more,
  });

async function plan(stage, name = "to plan") {
  const cup = await stage.kept(name, () => stage.announced({ format: "HAND_PICKED", rounds: 5 }));
  return { ...cup, opensAt: await stage.kept("opening", () => inDays(stage.server, 2)), pairings: [["1", "2"]] };
}

/**
 * What each caller gets, above the operations that it holds for and the arguments to try them with. A number is the
 * status of a refusal, and `scp` a 403 that names a missing scope.
 */
// biome-ignore format: the outcomes stand in columns
const TABLE = [
  // anon revk strn spec oppo orgr read play orgs noti acct
  ["ok   ok   ok   ok   ok   ok   ok   ok   ok   ok   ok", {
    requestSignIn: ({ server }) => ({ email: server.newAddress() }),
    async createSession({ server }) {
      const email = server.newAddress();
      return { email, code: await server.requestCode(email) };
    },
    async confirmAddress({ server }) {
      const [mover, email] = [await server.signIn(), server.newAddress()];
      await mover.call("changeAddress", { email });
      return { code: /its code\s+is\s+(\S+)/.exec((await server.mail(email))[0].text)[1] };
    },
    games: none,
    leaderboard: () => ({ game: "berwick" }),
    playerRatings: ofOwner,
    tournamentPairings: kept("started"),
    tournamentStandings: kept("started"),
    tournamentStandingsCsv: kept("started"),
    tournamentBracket: kept("started"),
    tournamentCalendar: kept("started"),
  }],
  ["ok   401  ok   ok   ok   ok   ok   ok   ok   ok   ok", {
    tournament: kept("started"),
    tournamentEntrants: kept("started"),
  }],

  // What is each caller's own, or any player's to see.
  ["401  401  ok   ok   ok   ok   ok   ok   ok   ok   ok", {
    me: none,
    signOut: none,
    matches: () => ({ limit: 1 }),
    vacation: none,
    lobby: none,
    blocks: none,
    packs: none,
    cases: none,
    tournaments: () => ({ limit: 1 }),
    player: ofOwner,
    playerMatches: ofOwner,
    playerByHandle: ({ kept, owner }) => kept("handle", async () => ({ handle: (await owner.call("updateMe", { handle: `p${owner.id.slice(0, 9)}` })).handle })),
  }],
  ["401  401  ok   ok   ok   ok   scp  ok   scp  scp  ok", {
    createMatch: once(() => ({ game: "berwick", opponents: [{ open: true }] })),
    startVacation: () => ({ length: "P1D" }),
    endVacation: none,
    blockPlayer: async ({ kept, server }) => ({ id: (await kept("pest", server.signIn)).id }),
    unblockPlayer: ofOwner,
    uploadPack: once(() => ({ game: "suspects", text: PACK })),
    joinTournament: kept("announced", {}, "to join"),
  }],
  ["401  401  ok   ok   ok   ok   scp  scp  ok   scp  ok", {
    createTournament: once(async ({ kept, server }) => ({ name: "Cup", game: "berwick", format: "SWISS", startsAt: await kept("start", () => inDays(server, 1)) })),
  }],
  ["401  401  ok   ok   ok   ok   scp  scp  scp  ok   ok", {
    notifications: none,
    updateNotifications: () => ({ mail: "OFF" }),
    setQuietHours: () => ({ from: "22:00", to: "07:00" }),
    clearQuietHours: none,
    createCalendar: none,
    deleteCalendar: none,
    createEndpoint: once(({ url }) => ({ url })),
    endpoints: none,
  }],
  ["401  401  ok   ok   ok   ok   scp  scp  scp  scp  ok", {
    updateMe: () => ({ name: "Another name" }),
    myData: () => ({ limit: 1 }),
    deleteMe: none,
    changeAddress: ({ server }) => ({ email: server.newAddress() }),
    createToken: once(() => ({ name: "Bot", scopes: ["read"] })),
    tokens: none,
    registerApp: once(() => ({ name: "Casebook" })),
    apps: none,
  }],

  // Matches.
  // anon revk strn spec oppo orgr read play orgs noti acct
  ["401  401  404  ok   ok   404  ok   ok   ok   ok   ok", {
    match: kept("hosted"),
    matchUpdate: kept("hosted"),
    matchVisit: kept("hosted"),
    matchEvents: kept("hosted"),
    matchExport: kept("finished"),
    matchReplay: kept("finished"),
    matchReview: kept("finished"),
  }],
  ["401  401  404  403  ok   404  ok   ok   ok   ok   ok", {
    matchTalk: kept("hosted"),
    matchAnnotations: kept("hosted"),
    matchNotes: kept("hosted"),
    matchNotebook: ({ kept, running }) => kept("at Walton", () => running("walton")),
  }],
  ["401  401  404  403  ok   404  scp  ok   scp  scp  ok", {
    makeMove: async ({ running }) => ({ ...(await running()), text: "resign" }),
    checkMove: kept("hosted", { text: "resign" }),
    say: kept("hosted", { text: "Hello" }),
    annotateMatch: kept("hosted", { pencil: [{ subject: "cook", mark: "SUSPECTED" }], eventsRead: 1, talkRead: 1, opened: ["a"] }),
    saveNotes: kept("hosted", { text: "The cook?" }),
    rematch: kept("finished"),
  }],
  ["401  401  404  409  ok   404  scp  ok   scp  scp  ok", { joinMatch: kept("forming", {}, "to take a seat in") }],
  ["401  401  404  403  403  404  scp  ok   scp  scp  ok", {
    cancelMatch: kept("forming"),
    declineMatch: ({ kept, forming, owner, opponent }) => kept("to decline", () => forming(opponent, owner)),
  }],
  ["401  401  404  ok   ok   404  scp  scp  scp  ok   ok", { muteMatch: kept("hosted"), unmuteMatch: kept("hosted") }],

  // What is the owner's alone.
  // anon revk strn spec oppo orgr read play orgs noti acct
  ["401  401  404  404  404  404  ok   ok   ok   ok   ok", { pack: kept("pack") }],
  ["401  401  404  404  404  404  scp  ok   scp  scp  ok", {
    replacePack: kept("pack", { text: PACK }),
    deletePack: ({ pack }) => pack(),
  }],
  ["401  401  404  404  404  404  scp  scp  scp  ok   ok", {
    endpoint: kept("endpoint"),
    updateEndpoint: kept("endpoint", { enabled: true }),
    pingEndpoint: kept("endpoint"),
    rotateEndpointSecret: kept("endpoint"),
    endpointDeliveries: kept("endpoint"),
    deleteEndpoint: ({ endpoint }) => endpoint(),
  }],
  ["401  401  404  404  404  404  scp  scp  scp  scp  ok", {
    revokeToken: async ({ owner }) => ({ id: (await owner.call("createToken", { name: "Spare", scopes: ["read"] })).details.id }),
    app: kept("app"),
    updateApp: kept("app", { name: "Notebook" }),
    rotateAppSecret: kept("app"),
    setAppWebhook: async (stage) => kept("app", { url: stage.url })(stage),
    appWebhook: kept("app"),
    updateAppWebhook: kept("app", { enabled: true }),
    pingAppWebhook: kept("app"),
    rotateAppWebhookSecret: kept("app"),
    appWebhookDeliveries: kept("app"),
    deleteAppWebhook: ({ app }) => app(),
    deleteApp: ({ app }) => app(),
  }],

  // Tournaments, in which the opponent is an entrant.
  // anon revk strn spec oppo orgr read play orgs noti acct
  ["401  401  403  403  ok   ok   ok   ok   ok   ok   ok", { tournamentLog: kept("started") }],
  ["401  401  403  403  ok   403  scp  ok   scp  scp  ok", {
    leaveTournament: kept("announced", {}, "to leave"),
    checkIn: ({ kept, announced }) => kept("to check in", () => announced({ registration: { open: true, checkIn: "P2D" } })),
  }],
  ["401  401  ok   ok   ok   409  scp  scp  ok   scp  ok", {
    declineOrganiserInvitation: (stage) => stage.kept("not to help with", stage.helpWanted),
  }],
  ["401  401  403  403  403  ok   scp  scp  ok   scp  ok", {
    tournamentHoldups: kept("started"),
    acceptOrganiserInvitation: (stage) => stage.kept("to help with", stage.helpWanted),
    importRoster: kept("announced", { roster: "Name,Email\nAda,ada@example.org" }),
    updateTournament: kept("announced", { description: "By post" }),
    announce: kept("announced", { text: "Welcome" }),
    addOrganiser: async (stage) => kept("announced", { player: stage.owner.id })(stage),
    removeOrganiser: async (stage) => kept("announced", { player: stage.opponent.id })(stage),
    updateEntrant: kept("announced", { entrant: "2", seed: 1 }),
    forbidPair: kept("announced", { entrant: "1", other: "2" }),
    allowPair: kept("announced", { entrant: "1", other: "2" }),
    withdrawEntrant: kept("announced", { entrant: "2" }, "to thin out"),
    disqualifyEntrant: kept("announced", { entrant: "2" }, "to thin out"),
    reinviteEntrant: kept("announced", { entrant: "2" }, "to thin out"),
    cancelTournament: kept("announced", {}, "to cancel"),
    startTournament: kept("announced", {}, "to start"),
    pauseTournament: kept("started"),
    resumeTournament: kept("started"),
    extendRound: kept("started", { round: 1, by: "P1D" }),
    extendClock: kept("started", { round: 1, table: 1, by: "P1D" }),
    checkResult: kept("started", { round: 1, table: 1, marks: ["WON", "LOST"] }),
    awardResult: kept("started", { round: 1, table: 1, marks: ["WON", "LOST"] }, "to decide"),
    tableMarks: kept("marked"),
    changeMark: kept("marked", { mark: 1, right: false }),
    finishTournament: kept("started", {}, "to decide"),
    scheduleRound: once(plan),
    async cancelRound(stage) {
      const { id } = await stage.organiser.call("scheduleRound", await plan(stage, "to replan"));
      return { id, round: 1 };
    },
    createTournamentEndpoint: once(async (stage) => kept("announced", { url: stage.url })(stage)),
    tournamentEndpoints: kept("announced"),
    tournamentEndpointDeliveries: cupEndpoint(),
    updateTournamentEndpoint: cupEndpoint({ enabled: true }),
    pingTournamentEndpoint: cupEndpoint(),
    deleteTournamentEndpoint: async (stage) => stage.cupEndpoint(await kept("announced")(stage)),
  }],
];

export const ROWS = TABLE.flatMap(([outcomes, group]) =>
  Object.entries(group).map(([name, argsOn]) => ({ name, argsOn, outcomes: outcomes.split(/ +/) })),
);

/** These cost a caller their token. */
export const FAREWELLS = ["signOut", "deleteMe"];
