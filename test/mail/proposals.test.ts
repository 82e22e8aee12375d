import { expect, it } from "vitest";
import { changeAccountAddress } from "../../functions/players/accounts.ts";
import { readRows } from "../../functions/storage/store.ts";
import { playOn } from "../support/client.ts";
import { inboxOf } from "../support/inbox.ts";
import { CLIENTS } from "../support/mime.ts";
import { sharedServer } from "../support/server.ts";

const server = sharedServer();

/** Both are to plan their murders, and have letters that say so. */
async function orchestrating() {
  const { id, players } = await server.startMatch({ options: { firstInvestigator: 0 } });
  const [first, second] = players.map((player) => ({ ...player, ...inboxOf(server, player.email) }));
  const murder = async () => (await first.see()).view.mastermind.murder;
  return { id, first, second, murder };
}

const SENTENCE = "I'll have Yoriko do it, with the revolver, over the sect.";

it("plays nothing of a sentence until the player says yes to its reading", async () => {
  const { first, murder } = await orchestrating();
  const { fate, text } = await first.reply(SENTENCE);
  expect(text).toContain('Did you mean "murder Yoriko Yagami, motive 15 (Compromising sect), weapon 7 (Revolver)"?');
  expect([fate, await murder()]).toEqual(["PROPOSED", null]);
  expect((await first.reply("Yes please!", { client: "outlook" })).fate).toBe("PLAYED");
  expect(await murder()).toMatchObject({ killer: "Y", motive: 15, weapon: 7 });
});

it("plays the reading of the letter that is answered, and none in answer to any other", async () => {
  const { first, murder } = await orchestrating();
  const turn = await first.newest();
  const [older] = (await first.reply(SENTENCE)).answers;
  await first.reply("On second thoughts, let Desmond do it.", { to: turn });
  expect((await first.reply("yes", { to: turn })).fate).toBe("NO_MOVE");
  await first.reply("yes", { to: older });
  expect((await murder()).killer).toBe("Y");
});

it("takes one answer to a proposal, from whichever device", async () => {
  const { id, first, second } = await orchestrating();
  const [to] = (await first.reply("Well played so far.\n\nsay Nice try")).answers;
  const yes = CLIENTS.gmail(to, "yes");
  expect([await server.inbound(yes), await server.inbound(yes)]).toEqual(["PLAYED", "REPEAT"]);
  expect((await first.reply("yes", { to })).text).toContain("answered that question already");
  expect((await second.call("matchTalk", { id })).items).toMatchObject([{ text: "Nice try" }]);
});

it("plays nothing after a no, until the same is asked again", async () => {
  const { first, murder } = await orchestrating();
  const [to] = (await first.reply(SENTENCE)).answers;
  expect((await first.reply("No")).text).toContain("it was not played");
  await first.reply("yes", { to });
  expect(await murder()).toBeNull();
  await first.reply(SENTENCE);
  expect((await first.reply("yes")).fate).toBe("PLAYED");
});

it("sends what was asked for in the proposal's own letter, so that a yes to the newest works", async () => {
  const { first } = await orchestrating();
  const { answers } = await first.reply("Call me Zoe. And could you send the rules?");
  expect(answers.map(({ text }) => text)).toEqual([expect.stringMatching(/Did you mean "name Zoe".*three dice/s)]);
  expect((await first.reply("Yes to the name change.")).fate).toBe("PLAYED");
});

it("warns when a reading would leave dice unused", async () => {
  const { first, second } = await orchestrating();
  for (const player of [first, second]) await player.play();
  const { example } = (await first.see()).prompt;
  const { text } = await first.reply(`${example.split(";")[0].replace("ask", "aks")}`);
  expect(text).toContain("That ends your turn with 2 dice unused.");
});

it("asks again when the answer is neither yes nor no", async () => {
  const { first } = await orchestrating();
  await first.reply(SENTENCE);
  expect((await first.reply("Hmm, let me see")).fate).toBe("PROPOSED");
  expect((await first.reply("yes")).fate).toBe("PLAYED");
});

it("lets a proposal lapse when its prompt has been answered, even a resignation", async () => {
  const { first } = await orchestrating();
  const [to] = (await first.reply("I resign.")).answers;
  await first.play("murder random");
  expect((await first.reply("yes", { to })).text).toContain("The match has moved on");
  expect((await first.see()).status).toBe("ACTIVE");
});

it("keeps a proposal through a vacation and a change of address", async () => {
  const { first, murder } = await orchestrating();
  const [to] = (await first.reply(SENTENCE)).answers;
  await first.call("startVacation", { length: "P10D" });
  await server.advance("P9D");
  const email = server.newAddress();
  await changeAccountAddress(server.running().context, { id: first.id, address: first.email }, email);
  expect(await server.inbound(CLIENTS.gmail(to, "yes"))).toBe("WRONG_SENDER");
  expect(await server.inbound(CLIENTS.gmail(to, "yes", { From: email }))).toBe("PLAYED");
  expect((await murder()).killer).toBe("Y");
});

it("erases proposals with their account", async () => {
  const { first } = await orchestrating();
  const stored = () => readRows(server.running().context.store, `proposals/${first.id}`);
  const [to] = (await first.reply(SENTENCE)).answers;
  expect(await stored()).toHaveLength(1);
  await first.call("deleteMe");
  await server.settle();
  expect([await stored(), await server.inbound(CLIENTS.gmail(to, "yes"))]).toEqual([[], "UNADDRESSED"]);
});

it("says why a reading could not be played, and does not propose it", async () => {
  const { first } = await orchestrating();
  const { fate, text } = await first.reply("Let Yoriko do it, for motive 1.");
  expect([fate, text]).toEqual(["REFUSED", expect.stringMatching(/Not played: "murder Yoriko.*Step 2/)]);
});

it("plays the move above a footer, and says that the footer's resignation was not played", async () => {
  const { first } = await orchestrating();
  const { text } = await first.reply("murder random\n\nAnn Smith\nHR Manager\nRecruit\nRetain\nResign");
  expect(text).toMatch(/Played: "murder random"\.\s+Not played, since you may not have meant it: "Resign"/);
  await first.reply("yes");
  expect((await first.see()).status).toBe("ACTIVE");
});

it.each([
  "Sorry to be slow.\n\nCheers,\nAnn\n\nPS murder random",
  "Sorry to be slow.\nSent from my phone\nmurder random",
])("proposes the move below the signature of %j", async (typed) => {
  const { first } = await orchestrating();
  expect(await first.reply(typed)).toMatchObject({
    fate: "PROPOSED",
    text: expect.stringContaining('"murder random"'),
  });
});

it("says so of a move that came with the acceptance that began the match", async () => {
  const guest = inboxOf(server, server.newAddress());
  await (await server.signIn()).call("createMatch", { game: "berwick", opponents: [{ email: guest.email }] });
  expect((await guest.reply("accept\nmurder random")).text).toContain(
    'Not played: "murder random". Play had not begun',
  );
});

it("takes no consent to a rival's change of mark from a reply that quotes it in order to refuse", async () => {
  const options = { pack: "practice", answerSheets: "INDIVIDUAL" };
  const { players } = await server.startMatch({ game: "suspects", seats: 2, options });
  const [cheat, honest] = players;
  await honest.play("answer 1 Miss Miller");
  await playOn(players, ({ view }) => view.phase === "REVIEW");
  await cheat.play("overrule 1 wrong");
  const inbox = inboxOf(server, honest.email);
  const verdict = async () => (await honest.see()).view.dossier.reveal.marks[0].verdict;

  expect([(await inbox.reply("No. I refuse this:\n\n    overrule 1 wrong")).fate, await verdict()]).toEqual([
    "PROPOSED",
    "RIGHT",
  ]);
  expect((await inbox.reply("No way!")).text).toContain('"accept the marks as they stand"');
  expect([(await inbox.reply("overrule 1 wrong")).fate, await verdict()]).toEqual(["PLAYED", "WRONG"]);
});

it("names the case in an invitation to Suspects", async () => {
  const [host, guest] = [await server.signIn(), await server.signIn()];
  await host.call("createMatch", {
    game: "suspects",
    opponents: [{ player: guest.id }],
    options: { pack: "practice" },
  });
  expect((await inboxOf(server, guest.email).newest()).text).toContain("“The Vicar's Marrow”, about 10 minutes");
});
