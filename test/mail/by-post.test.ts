import { expect, it } from "vitest";
import { DESMOND, RIGHT, WRONG, YORIKO } from "../games/berwick/support.ts";
import { exampleIn, inboxOf } from "../support/inbox.ts";
import { CLIENTS } from "../support/mime.ts";
import { sharedServer } from "../support/server.ts";

const server = sharedServer();
const clients = Object.keys(CLIENTS);
let written = 0;

/** Each reply is written by the next mail client in turn. */
async function send(inbox, typed) {
  const client = clients[written++ % clients.length];
  const { fate, text } = await inbox.reply(`Hello,\n\n${typed}\n\nThanks`, { client });
  expect([fate, /Not played.*/.exec(text)?.[0]], `${client}: ${typed}`).toEqual(["PLAYED", undefined]);
  return text;
}

/** The guests never sign in. */
async function invite(game, guests, options) {
  const host = await server.signIn({ game });
  const opponents = Array.from({ length: guests }, () => ({ email: server.newAddress() }));
  await server.seed("by post");
  const { id } = await host.call("createMatch", { game, opponents, options });
  const inboxes = [host, ...opponents].map(({ email }) => inboxOf(server, email));
  for (const [index, guest] of inboxes.slice(1).entries()) await send(guest, `Accept as Guest ${index + 1}`);
  return { inboxes, see: () => host.call("match", { id }) };
}

/** Whoever is waited on sends back the example in their newest letter. */
async function playExamples({ inboxes, see }, done) {
  for (let match = await see(); !done(match); match = await see()) {
    const inbox = inboxes[match.seats.findIndex(({ waiting }) => waiting)];
    await send(inbox, exampleIn(await inbox.newest()));
  }
}

it("plays a whole match of Berwick, from the invitation to the result", async () => {
  const table = await invite("berwick", 1, { firstInvestigator: 0 });
  const [host, guest] = table.inboxes;
  expect(await send(guest, `${YORIKO}\nrank all D E R`)).toContain("Nothing is wanted of you now.");
  await send(host, DESMOND);

  const answer = await send(host, "discard 1 set 2 evidence\nask evidence Bathroom");
  expect(answer).toMatch(/Played: "ask evidence Bathroom".*Bathroom/s);
  expect(answer).toContain("The table is waiting for Guest 1.");
  await send(guest, "ask nothing\ncontinue");
  await send(host, WRONG);
  await playExamples(table, ({ prompt }) => prompt?.forms.some(({ pattern }) => pattern.startsWith("accuse")));
  await send(host, RIGHT[0]);
  await playExamples(table, ({ status }) => status === "FINISHED");

  expect((await table.see()).outcome).toMatchObject({ winners: [0], reason: "SOLVED" });
  expect(await host.newest()).toMatchObject({
    text: expect.stringMatching(/Congratulations! You won by solving.*rematch/s),
  });
  expect((await guest.newest()).text).toContain("The match is over.");
});

it("plays a round of The Walton Case", async () => {
  const table = await invite("walton", 2, { maxRounds: 1 });
  await playExamples(table, ({ status }) => status === "FINISHED");
  for (const inbox of table.inboxes) expect((await inbox.newest()).text).toContain("The match is over.");
});

it("plays a stage of Suspects, and keeps pleasantries out of the team's thread", async () => {
  const table = await invite("suspects", 1, { pack: "practice" });
  const [host, guest] = table.inboxes;
  const pleasantry = await guest.reply("Say hello to Ann");
  expect([pleasantry.fate, pleasantry.text]).toEqual(["PROPOSED", expect.stringContaining("Did you mean")]);
  await guest.reply("no");
  expect((await guest.reply("Say I doubt the clerk\n\nSay hi to the children from me")).fate).toBe("PLAYED");
  await guest.reply("no");
  // A letter lists the leads that were open when it was written, so each player first asks for a fresh one.
  for (let match = await table.see(); match.view.phase !== "DISCUSSION"; match = await table.see()) {
    const inbox = table.inboxes[match.seats.findIndex(({ waiting }) => waiting)];
    await inbox.reply("status");
    await send(inbox, exampleIn(await inbox.newest()));
  }

  await send(guest, "answer 1 The clerk\nconfirm");
  await host.reply("status");
  await playExamples(table, ({ view }) => view.stage === 2);
  const letters = JSON.stringify(await host.letters());
  expect(letters).toContain("I doubt the clerk");
  expect(letters).not.toMatch(/to Ann|children/);
});
