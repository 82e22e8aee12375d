import { expect, it } from "vitest";
import { LIMITS } from "../../functions/lib/limits.ts";
import { range } from "../../functions/lib/lists.ts";
import { API_NAMES } from "../support/apis.ts";
import { sharedServer } from "../support/server.ts";

const server = sharedServer();
const BLANK = { pencil: [], eventsRead: 0, talkRead: 0, opened: [], newcomer: true };
const suspected = (subject) => ({ subject, mark: "SUSPECTED" });
const ruledOut = (subject) => ({ subject, mark: "RULED_OUT" });

it.each(API_NAMES)("merges what two devices write, and rubs marks out, through %s", async (api) => {
  const { id, players } = await server.startMatch({ api });
  const annotate = (changes) => players[0].call("annotateMatch", { id, ...changes });
  expect(await players[0].call("matchAnnotations", { id })).toEqual(BLANK);

  await annotate({ pencil: ["cook", "porch", "rope", "__proto__"].map(suspected), eventsRead: 3, opened: ["a", "b"] });
  const merged = await annotate({
    pencil: [ruledOut("cook"), { subject: "porch" }, { subject: "rope", mark: null }],
    eventsRead: 1,
    talkRead: 2,
    opened: ["b", "c"],
  });
  expect(merged).toEqual({
    pencil: [ruledOut("cook"), suspected("__proto__")],
    eventsRead: 3,
    talkRead: 2,
    opened: ["a", "b", "c"],
    newcomer: true,
  });
  expect(await players[0].call("matchAnnotations", { id })).toEqual(merged);
  expect(await players[1].call("matchAnnotations", { id })).toEqual(BLANK);
});

it("loses none of the marks that are made at once", async () => {
  const { id, players } = await server.startMatch();
  const marks = range(6).map((each) => suspected(`${each}`));
  await Promise.all(marks.map((mark) => players[0].call("annotateMatch", { id, pencil: [mark] })));
  const { pencil } = await players[0].call("matchAnnotations", { id });
  expect(pencil).toEqual(expect.arrayContaining(marks));
});

it("works in a rated match and after its end, and leaves the match as everyone saw it", async () => {
  const { id, players } = await server.startMatch({ options: { rated: true } });
  const seen = () => Promise.all(players.map((player) => player.call("matchUpdate", { id })));
  const before = await seen();
  await players[0].call("annotateMatch", { id, pencil: [suspected("cook")] });
  expect(await seen()).toEqual(before);
  await players[1].call("makeMove", { id, text: "resign" });
  const { pencil } = await players[0].call("annotateMatch", { id, pencil: [ruledOut("porch")] });
  expect(pencil).toEqual([suspected("cook"), ruledOut("porch")]);
});

it("refuses a write that would take the total over a limit, whole, and takes it once there is room", async () => {
  const { id, players } = await server.startMatch();
  const [ann] = players;
  const pencil = range(LIMITS.pencilMarks).map((each) => ruledOut(`${each}`));
  const full = await ann.call("annotateMatch", { id, pencil, opened: range(LIMITS.openedIds).map(String) });
  for (const more of [{ pencil: [suspected("cook")] }, { opened: ["more"] }, { talkRead: -1 }]) {
    expect(await ann.problem("annotateMatch", { id, eventsRead: 1, ...more })).toMatchObject({ code: "INVALID_INPUT" });
  }
  expect(await ann.call("matchAnnotations", { id })).toEqual(full);
  const swapped = await ann.call("annotateMatch", { id, pencil: [suspected("cook"), { subject: "0" }] });
  expect(swapped.pencil).toContainEqual(suspected("cook"));
});

it("calls a player a newcomer to each game until they have finished it, but not halfway through a match", async () => {
  const ann = await server.signIn();
  const start = async (game) => (await ann.call("createMatch", { game, opponents: [{ bot: "WEAK" }] })).id;
  const isNewcomer = async (id) => (await ann.call("matchAnnotations", { id })).newcomer;
  const [first, begun] = [await start("berwick"), await start("berwick")];
  await ann.call("annotateMatch", { id: begun, eventsRead: 1 });
  await ann.call("makeMove", { id: first, text: "resign" });
  await server.settle();
  const later = [await start("berwick"), await start("walton")];
  expect(await Promise.all([first, begun, ...later].map(isNewcomer))).toEqual([true, true, false, true]);
});

it.each(API_NAMES)("gives a screen all that it opens with in one read, through %s", async (api) => {
  const { id, players } = await server.startMatch({ api, options: { firstInvestigator: 0, spectators: true } });
  const [me, rival] = players;
  for (const player of players) await player.play();
  const before = (await me.call("matchEvents", { id })).items.length;
  await me.play();
  await rival.play();
  await rival.play();
  await me.call("annotateMatch", { id, pencil: [suspected("cook")] });
  await server.advance("PT0S");

  const visit = await me.call("matchVisit", { id });
  expect(visit).toMatchObject({
    update: await me.call("matchUpdate", { id }),
    annotations: { ...BLANK, pencil: [suspected("cook")] },
    eventsBeforeMove: before,
    waiting: { items: [{ id }], next: null },
  });
  const onlooker = await server.signIn({ api, game: "berwick" });
  expect(await onlooker.call("matchVisit", { id })).toMatchObject({
    annotations: null,
    eventsBeforeMove: 0,
    waiting: { items: [] },
  });
});
