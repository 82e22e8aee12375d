import { describe, expect, it } from "vitest";
import { berwick } from "../../functions/games/berwick/index.ts";
import { GAMES } from "../../functions/games/index.ts";
import { firstDifference } from "../../functions/matches/queries/verify-export.ts";
import { DESMOND, YORIKO } from "../games/berwick/support.ts";
import { API_NAMES } from "../support/apis.ts";
import { playOn, seated } from "../support/client.ts";
import { sharedServer } from "../support/server.ts";

const server = sharedServer();

describe.each(API_NAMES)("through %s", (api) => {
  it("takes two people from an invitation by mail to a result, with a restart after every turn", async () => {
    const host = await server.signIn({ api, name: "The Host" });
    const email = server.newAddress();
    const { id } = await host.call("createMatch", {
      game: "berwick",
      opponents: [{ email }],
      options: { firstInvestigator: 0 },
    });
    const [invitation] = await server.mail(email);
    expect(invitation.text).toContain(`/#/matches/${id}`);

    const guest = await server.signIn({ email, api });
    await guest.call("joinMatch", { id });
    const [first, second] = [seated(host, id), seated(guest, id)];
    const turns = [
      [second, YORIKO],
      [first, DESMOND, undefined],
      [second, undefined, "continue"],
      [first, "accuse Y 15 1"],
      [second, undefined, "continue"],
      [first, "reroll all", undefined],
      [second, undefined, "continue"],
      [first, "accuse Y 15 7"],
    ];
    for (const [player, ...moves] of turns) {
      for (const move of moves) await player.play(move);
      await server.restart();
      await server.settle();
    }

    expect((await second.see()).outcome).toEqual({ winners: [0], reason: "SOLVED", scores: null, eliminated: [] });
    const openings = async (player) =>
      (await player.letters()).map(
        ({ text }) => /^~:~ (Your move: \w+|.*?invites|The match is over|Congratulations)/.exec(text)[1],
      );
    const [move, over, won] = ["Your move:", "The match is over", "Congratulations"];
    expect(await openings(first)).toEqual([`${move} plan`, `${move} accuse`, `${move} ask`, `${move} accuse`, won]);
    expect(await openings(second)).toEqual([`${host.name} invites`, `${move} ask`, `${move} ask`, `${move} ask`, over]);
    expect(firstDifference(await first.call("matchExport", { id }), GAMES)).toBeUndefined();
  });

  it("takes every move in typed form, to the same effect as its text", async () => {
    const setting = { api, seed: "typed", options: { firstInvestigator: 0, twoCardHelp: true } };
    const [typed, written] = [await server.startMatch(setting), await server.startMatch(setting)];
    const plan = {
      killer: "Y",
      motive: 15,
      weapon: 7,
      start: "Tea room",
      path: ["Tea room", "Porch", "Greenhouse", "Study", "Bedroom"],
      falseTestimonies: [{ motive: 1, witness: "E" }],
      falseEvidence: [2],
      favourites: [{ suspect: "D", type: "blunt" }],
      alibis: [{ suspect: "D", room: "Porch" }],
    };
    const turn = (face) => [{ discard: { die: 1, set: 2, face } }, `discard 1 set 2 ${face}`];
    const ask = (query, text) => [{ ask: { queries: [query] } }, `ask ${text}`];
    const pass = [{ continue: true }, "continue"];
    const script = [
      [
        1,
        { murder: plan },
        "murder Y 15 7; from Tea room; path Tea room Porch Greenhouse Study Bedroom; testimonies 1E; evidence 2; favourites D blunt; alibis D Porch",
      ],
      [0, { murder: { killer: "D", motive: 2, weapon: 9, path: null } }, "murder D 2 9"],
      [1, { rank: { room: "Study", suspects: ["Z"] } }, "rank Study Z"],
      [0, { reroll: { dice: [1, 3] } }, "reroll 1 3"],
      [0, ...turn("INTERROGATION")],
      [0, ...ask({ interrogation: { suspects: ["D", "E"] } }, "interrogation D E")],
      [0, { interrogate: { topic: "ALIBI" } }, "interrogate alibi"],
      [1, ...turn("HELP")],
      [1, ...ask({ help: { room: "Study", suspects: ["D", "E"] } }, "help Study D E")],
      [1, ...pass],
      [0, ...pass],
      [0, ...turn("TESTIMONIES")],
      [0, ...ask({ testimonies: { suspects: ["Y", "Z"] } }, "testimonies Y Z")],
      [1, ...turn("EVIDENCE")],
      [1, ...ask({ evidence: { room: "Porch" } }, "evidence Porch")],
      [1, ...pass],
      [0, ...pass],
      [0, ...turn("FORENSICS")],
      [0, ...ask({ forensics: true }, "forensics")],
      [1, ...turn("FORENSICS")],
      [1, ...ask({ forensics: true }, "forensics")],
      [1, { accuse: { suspect: "D", motive: 2, weapon: 9 } }, "accuse D 2 9"],
      [0, { accuse: { suspect: "Y", motive: 15, weapon: 7 } }, "accuse Y 15 7"],
      [1, { path: {} }, "path random"],
      [0, { path: { rooms: plan.path } }, `path ${plan.path}`],
    ];
    for (const [seat, move, text] of script) {
      const [one, other] = [await typed.players[seat].play({ berwick: move }), await written.players[seat].play(text)];
      expect(one.view).toEqual(other.view);
    }
    expect((await typed.players[0].see()).outcome.winners).toContain(0);
  });

  it("plays on an owner's board, given as an object or as the text of its file, and keeps it", async () => {
    const text = berwick.box.standard.replace("Revolver", `Trabuco ${api}`);
    for (const board of [JSON.parse(text), `\uFEFF${text.replaceAll("\n", "\r\n")}`]) {
      const { id, players } = await server.startMatch({ api, options: { board, maxRounds: 1 } });
      await server.restart();
      expect((await playOn(players)).view.board.weapons[6].name).toBe(`Trabuco ${api}`);
      expect(firstDifference(await players[0].call("matchExport", { id }), GAMES)).toBeUndefined();
    }
  });
});

it("shows the same match through REST and GraphQL", async () => {
  const { id, players } = await server.startMatch({ options: { maxRounds: 2 } });
  await playOn(players);
  for (const name of ["match", "matchEvents", "matchExport"]) {
    expect(await players[0].through("GraphQL").call(name, { id })).toEqual(await players[0].call(name, { id }));
  }
});
