import { describe, expect, it } from "vitest";
import { mailStatus } from "../../functions/notifications/suppression.ts";
import { TABLE_NAMES } from "../../infra/local/database/dynamodb.ts";
import { DESMOND, YORIKO } from "../games/berwick/support.ts";
import { exampleIn, inboxOf } from "../support/inbox.ts";
import { bounce, CLIENTS, complaint, outOfOffice } from "../support/mime.ts";
import { sharedServer } from "../support/server.ts";

const server = sharedServer({ rateLimits: true });

/** The first player is to investigate, and has a letter that says so. */
async function investigating() {
  const { id, players } = await server.startMatch({ options: { firstInvestigator: 0 } });
  const [first, second] = players.map((player) => ({ ...player, ...inboxOf(server, player.email) }));
  await server.settle();
  await first.play(DESMOND);
  await second.play(YORIKO);
  const eventTexts = async () => (await first.call("matchEvents", { id })).items.map(({ text }) => text);
  return { first, second, eventTexts, letter: await first.newest() };
}

async function invited() {
  const host = await server.signIn();
  const guest = inboxOf(server, server.newAddress());
  const { id } = await host.call("createMatch", { game: "berwick", opponents: [{ email: guest.email }] });
  return { guest, see: () => host.call("match", { id }) };
}

describe("the reply address", () => {
  it("fits a local part, and works in capitals", async () => {
    const { first, letter } = await investigating();
    expect(letter.replyTo).toMatch(/^[\da-f.]{50,64}@poisonpen\.localhost$/);
    const headers = { To: letter.replyTo.toUpperCase(), From: `Me <${first.email.toUpperCase()}>` };
    expect((await first.reply("ask nothing", { headers })).fate).toBe("PLAYED");
  });

  it("names no other seat or prompt once it is altered", async () => {
    const { first, letter } = await investigating();
    for (const To of [letter.replyTo.replace(".0.", ".1."), letter.replyTo.replace(".0.2.", ".0.3.")]) {
      expect(await first.reply("resign", { headers: { To } })).toMatchObject({ fate: "UNADDRESSED", answers: [] });
    }
  });

  it("serves only its own player, who is told once of anyone else", async () => {
    const { first, second } = await investigating();
    const theirs = await second.letters();
    const forged = await first.reply("resign", { headers: { From: second.email } });
    expect(forged).toMatchObject({ fate: "WRONG_SENDER", text: expect.stringContaining(`not from ${first.email}`) });
    expect((await first.reply("resign", { headers: { From: undefined } })).answers).toEqual([]);
    expect(await second.letters()).toEqual(theirs);
    expect((await first.see()).status).toBe("ACTIVE");
  });
});

describe("a reply", () => {
  it("stops at the first refusal, and is answered with what was wrong and a legal move", async () => {
    const { first } = await investigating();
    const { text, answers } = await first.reply("discard 1 set 2 evidence\nask evidence Moon\nresign");
    expect(text).toMatch(/Played: "discard 1 set 2 evidence"\.\s+Not played: "ask evidence Moon"\. Expected a room/);
    expect(text).toContain("Not tried: the 1 move after it.");
    expect((await first.reply(exampleIn(answers[0]))).fate).toBe("PLAYED");
  });

  it("to an old mail plays orders and resignation, but no move, and returns the open prompt", async () => {
    const { first } = await investigating();
    const [to] = await first.letters();
    const { prompt } = await first.see();
    for (const typed of ["ask nothing", DESMOND, "rank all D E\nask nothing"]) {
      const { text } = await first.reply(typed, { to });
      expect(text).toContain(
        "The match has moved on since the mail that you answered.\n\nStill your move: ask your queries",
      );
      expect(text.includes('Played: "rank all D E"')).toBe(typed.startsWith("rank"));
    }
    expect((await first.see()).prompt).toEqual(prompt);
    await first.reply("Resign.", { to });
    expect((await first.see()).outcome.winners).toEqual([1]);
  });

  it("never plays the examples that it quotes, whichever client wrote it", async () => {
    const { letter } = await investigating();
    for (const [client, write] of Object.entries(CLIENTS)) {
      expect(await server.inbound(write(letter, "")), client).toBe("NO_MOVE");
    }
  });

  it("plays once, though it comes twice at once and again when its last move would be legal", async () => {
    const { first, second, letter } = await investigating();
    const raw = CLIENTS.gmail(letter, "ask nothing\ncontinue");
    await Promise.all([server.inbound(raw), server.inbound(raw)]);
    expect((await first.letters()).slice(-2).map(({ text }) => text.includes("No move was wanted"))).toEqual([
      false,
      true,
    ]);
    await second.play("ask nothing");
    const before = [await first.see(), await first.letters()];
    expect(await server.inbound(raw)).toBe("REPEAT");
    expect([await first.see(), await first.letters()]).toEqual(before);
  });

  it("is finished, and answered once, though every delivery fails one write further on", async () => {
    const { first, letter, eventTexts } = await investigating();
    const before = [(await eventTexts()).length, (await first.letters()).length];
    const raw = CLIENTS.bare(letter, "rank all D E\ndiscard 1 set 2 evidence\nask nothing");
    const failed = new Set();
    const stop = server.intercept((command, { TableName, Item }, send) => {
      const isOwn = TableName === TABLE_NAMES.journal || /^reply\/|ANSWER/.test(Item?.id.S);
      const write = `${Item?.id.S} ${Item?.revision?.N} ${Item?.step?.N}`;
      if (command !== "PutItem" || !isOwn || failed.has(write)) return send();
      failed.add(write);
      throw new Error("Down.");
    });
    const outcomes = [];
    while (outcomes.length < 9) outcomes.push(await server.inbound(raw));
    stop();

    expect(outcomes).toEqual([...Array(8).fill(undefined), "PLAYED"]);
    expect((await eventTexts()).slice(before[0]).filter((line) => line.startsWith("You"))).toHaveLength(3);
    const answers = (await first.letters()).slice(before[1]);
    expect(answers.map(({ text }) => text.match(/Played|Not played/g))).toEqual([["Played", "Played", "Played"]]);
  });
});

describe("an invitation", () => {
  it.each([
    ["Yes please!", "ACTIVE"],
    ["No, thanks.", "CANCELLED"],
    ["No problem, I will look tonight", "FORMING"],
    ["Accept?", "FORMING"],
    ["I accept as long as it is unrated", "FORMING"],
    ["Join as soon as possible", "FORMING"],
    ["yes\nno", "FORMING"],
  ])("answered with %j leaves the match %s", async (typed, status) => {
    const { guest, see } = await invited();
    expect((await guest.reply(typed)).answers).toHaveLength(1);
    expect((await see()).status).toBe(status);
  });
});

describe("a machine", () => {
  it("gets no move and no answer, with or without Auto-Submitted", async () => {
    const { first, letter, eventTexts } = await investigating();
    const before = [await eventTexts(), await first.letters()];
    for (const raw of [
      outOfOffice(letter),
      outOfOffice(letter, { "Auto-Submitted": "auto-replied" }),
      CLIENTS.bare(letter, "resign", { "Auto-Submitted": "auto-replied" }),
      CLIENTS.bare(letter, "resign", { Subject: `Automatic reply: ${letter.subject}` }),
      bounce(letter, { action: "delayed", status: "4.4.1" }),
    ])
      expect(await server.inbound(raw)).toBe("AUTOMATIC");
    expect([await eventTexts(), await first.letters()]).toEqual(before);
    expect((await first.reply("I am away until Monday.\n\nask nothing")).fate).toBe("PLAYED");
  });

  it.each([
    ["suspects", "I am out of the office until 5 January.\n\nSay no to paper: please do not print this email."],
    ["suspects", "I am out of the office until 5 January.\n\nAnswer 3 working days later is the best I can do."],
    ["suspects", "I am out of the office until Monday.\n\nAnn Smith\nAcme Florists\nSay it with flowers"],
    ["suspects", "I am out of the office.\n\nAnn Smith, Head of Sales\nvisit our website\nsay it with flowers"],
    ["suspects", "I am out of the office until Monday.\n\nAnswer 3 quick questions about our service"],
    ["suspects", "Our office is closed until 5 January.\n\nVisit our website for opening hours."],
    ["berwick", "I am travelling this week with no access to email.\n\nAsk Joe at reception if it is urgent."],
    ["berwick", "I am out of the office.\n\nAsk: Joe"],
  ])("makes no move in %s by writing %j", async (game, typed) => {
    const { players } = await server.startMatch({ game });
    expect(await inboxOf(server, players[0].email).reply(typed)).toMatchObject({ fate: "AUTOMATIC", answers: [] });
  });

  it.each([
    ["I'm on holiday until Friday.\n\nask evidence Moon", {}, "REFUSED"],
    ["Ask nothing", { Subject: "Back from vacation" }, "PLAYED"],
    ["Back on Monday.", { Subject: "Vacation" }, "AUTOMATIC"],
  ])("is told from a person who is going away, in %j with %j", async (typed, headers, outcome) => {
    const { first } = await investigating();
    expect((await first.reply(typed, { headers })).fate).toBe(outcome);
  });

  it("that may be a person is asked once, however often it writes", async () => {
    const { players } = await server.startMatch({ game: "suspects" });
    const inbox = inboxOf(server, players[0].email);
    const typed = "I am out of the office until Monday.\nFor urgent matters,\nsay so in the subject line.";
    const replies = [await inbox.reply(typed), await inbox.reply(typed), await inbox.reply(typed)];
    expect(replies.map(({ fate, answers }) => [fate, answers.length])).toEqual([
      ["PROPOSED", 1],
      ["PROPOSED", 0],
      ["PROPOSED", 0],
    ]);
  });

  it("is known by the sender's name above its slogan", async () => {
    const { players } = await server.startMatch({ game: "suspects" });
    const { email } = players[0];
    const typed = "I am out of the office.\n\nyuki\nSay It With Flowers";
    const { fate } = await inboxOf(server, email).reply(typed, { headers: { From: `Yuki Sato <${email}>` } });
    expect(fate).toBe("AUTOMATIC");
  });

  it.each(["Answer 1 He had no access to email.", "Hi,\nSay I am away until Friday, carry on without me"])(
    "is not behind the free text of %j",
    async (typed) => {
      const { players } = await server.startMatch({ game: "suspects" });
      expect((await inboxOf(server, players[0].email).reply(typed)).fate).toBe("PLAYED");
    },
  );

  it.each([
    ["I'm away until Monday.\n\nAnswer 1 Miss Miller\nAnswer 2 the shed", "answer 2: the shed"],
    ["I'm away until Friday, so here is mine.\n\nAnswer 1 The clerk", "answer 1: The clerk"],
    ["I'm away until Friday.\n\nsay Carry on without me.", "say Carry on without me."],
  ])("is not behind %j, which is played after a yes", async (typed, move) => {
    const { players } = await server.startMatch({ game: "suspects" });
    const inbox = inboxOf(server, players[0].email);
    expect((await inbox.reply(typed)).fate).toBe("PROPOSED");
    expect((await inbox.reply("yes")).text).toContain(`Played: "${move}"`);
  });

  it("whose every mail reads as a move is soon not answered", async () => {
    const { players } = await server.startMatch({ game: "suspects" });
    const inbox = inboxOf(server, players[0].email);
    const results = [];
    for (let sent = 0; sent < 7; sent++) results.push(await inbox.reply("Say what you need, and we will help."));
    expect(results.map(({ fate, answers }) => [fate, answers.length])).toEqual([
      ...Array(5).fill(["PLAYED", 1]),
      ["REFUSED", 1],
      ["REFUSED", 0],
    ]);
  });

  it("that nothing gives away runs out of answers, and its owner can still move", async () => {
    const { first } = await investigating();
    const answered = async (typed) => (await first.reply(typed, { client: "bare" })).answers.length;
    expect([await answered("Ticket 1 is open."), await answered("Ticket 2 is open.")]).toEqual([1, 0]);
    let answers = 0;
    for (let sent = 0; sent < 20; sent++) answers += await answered(`Continue to wait for team ${"z".repeat(sent)}.`);
    expect(answers).toBe(18);
    expect(await answered("ask nothing")).toBe(1);
  });
});

describe("a bounce or a complaint", () => {
  const isSuppressed = async (address) => (await mailStatus(server.running().context, { address })) !== "OK";
  const quoting = (letter) => ({ ...letter, replyTo: letter.from, text: `Reply-To: ${letter.replyTo}` });
  const fromSes = ({ to }) =>
    JSON.stringify({ bounce: { bounceType: "Permanent", bouncedRecipients: [{ emailAddress: to }] } });

  it.each([
    ["a delivery report", bounce],
    ["a delivery report that only quotes the reply address", (letter) => bounce(quoting(letter))],
    ["a feedback report", complaint],
    ["an event from SES", fromSes],
  ])("stops mail when it comes as %s", async (_, report) => {
    const { guest } = await invited();
    expect(await server.inbound(report(await guest.newest()))).toBe("SUPPRESSED");
    expect(await isSuppressed(guest.email)).toBe(true);
  });

  it("is not believed of anyone else", async () => {
    const { second, letter } = await investigating();
    expect(await server.inbound(bounce({ ...letter, to: second.email }))).toBe("AUTOMATIC");
    expect(await server.inbound(bounce({ ...letter, to: second.email, replyTo: letter.from }))).toBe("AUTOMATIC");
    expect([await isSuppressed(second.email), await isSuppressed(letter.to)]).toEqual([false, false]);
  });
});

it("makes nothing of what is not a mail", async () => {
  for (const body of ["", "{}", Buffer.of(0, 255, 13)]) expect(await server.inbound(body)).toBe("UNADDRESSED");
});
