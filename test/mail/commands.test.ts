import { describe, expect, it } from "vitest";
import { advanceTo } from "../notifications/support.ts";
import { inboxOf } from "../support/inbox.ts";
import { CLIENTS, part, rawMail } from "../support/mime.ts";
import { sharedServer } from "../support/server.ts";

const server = sharedServer({ rateLimits: true });
const withInbox = (player) => ({ ...player, ...inboxOf(server, player.email) });

async function playing() {
  const { id, players } = await server.startMatch();
  const [first, second] = players.map(withInbox);
  return { id, first, second };
}

/** Sends a mail, and gives its fate and whatever came back to its sender. */
async function exchange(email, raw) {
  const before = (await server.mail(email)).length;
  const fate = await server.inbound(raw);
  const answers = (await server.mail(email)).slice(before);
  return { fate, answers, text: answers.map(({ text }) => text).join("\n") };
}

const replyTo = (letter, typed) => exchange(letter.to, CLIENTS.gmail(letter, typed));

function writeToReferee(email, body, headers = {}) {
  const usual = { From: email, To: "referee@poisonpen.localhost", Subject: "Hello" };
  return exchange(
    email,
    rawMail({ ...usual, "Message-ID": `<${crypto.randomUUID()}@example.org>`, ...headers }, part("text/plain", body)),
  );
}

describe("a reply to a match's letter", () => {
  it("moves and talks to the table at once", async () => {
    const { id, first, second } = await playing();
    await first.reply("murder random\nsay Nice try");
    expect((await first.see()).prompt).toBeNull();
    expect((await second.call("matchTalk", { id })).items).toMatchObject([{ seat: 0, text: "Nice try" }]);
  });

  it("starts and ends a vacation, and says in days how much is left", async () => {
    const { first } = await playing();
    expect((await first.reply("vacation 10 days")).text).toContain("You are on vacation until");
    expect((await first.call("vacation")).until).not.toBeNull();
    await first.reply("vacation end");
    expect((await first.call("vacation")).until).toBeNull();
    expect((await first.reply("vacation 50 weeks")).text).toMatch(/You have \d+ days of vacation left this year\./);
  });

  it("renames the player, at the table too", async () => {
    const { first, second } = await playing();
    await server.settle();
    await first.reply("name Zoe Quinn");
    expect([(await first.call("me")).name, (await second.see()).seats[0].player.name]).toEqual([
      "Zoe Quinn",
      "Zoe Quinn",
    ]);
  });

  it("asks for a rematch, and accepts one", async () => {
    const { first, second } = await playing();
    await first.reply("resign");
    const result = await second.newest();
    expect((await first.reply("rematch")).text).toContain("You have offered a rematch");
    const { answers } = await second.reply("Good game! Shall we play again?", { to: result });
    await second.reply("yes", { to: answers[0] });
    expect((await first.see()).rematch).toMatchObject({ status: "ACTIVE" });
  });
});

describe("an invitee", () => {
  async function invite(email) {
    const host = await server.signIn();
    const { id } = await host.call("createMatch", { game: "berwick", opponents: [{ email }] });
    const seated = async () => (await host.call("match", { id })).seats[1].player;
    return { host, seated, guest: inboxOf(server, email) };
  }

  it("takes the name on their From line, and has a profile", async () => {
    const { host, guest, seated } = await invite(server.newAddress());
    await guest.reply("Sure, count me in", { headers: { From: `Zoe Quinn <${guest.email}>` } });
    expect(await host.call("player", { id: (await seated()).id })).toMatchObject({ name: "Zoe Quinn" });
  });

  it.each([
    ["tilda.quenby@gmail.com", "tildaquenby@gmail.com", "PLAYED"],
    ["t.ilda+games@gmail.com", "Til.da@googlemail.com", "PLAYED"],
    ["tilda@me.com", "tilda@icloud.com", "PLAYED"],
    ["tilda.quenby@example.org", "tildaquenby@example.org", "WRONG_SENDER"],
    ["tilda.q@gmail.com", "tilda.q@gmail.com.example.org", "WRONG_SENDER"],
  ])("at %s who replies from %s is %s", async (email, From, fate) => {
    const { guest } = await invite(email);
    expect((await guest.reply("accept", { headers: { From } })).fate).toBe(fate);
  });
});

describe("a mail to the referee", () => {
  it("from a member is answered once a day with what can be done, and the answer takes replies", async () => {
    const member = await server.signIn();
    const { fate, answers, text } = await writeToReferee(member.email, "How does this work?");
    expect([fate, text]).toEqual(["EXPLAINED", expect.stringContaining("To start a match")]);
    expect(await writeToReferee(member.email, "Anyone there?")).toMatchObject({ fate: "EXPLAINED", answers: [] });
    expect((await replyTo(answers[0], "name Zoe Quinn")).fate).toBe("PLAYED");
  });

  it("is never answered for a stranger, someone who is only invited, or a machine", async () => {
    const [member, stranger, invitee] = [await server.signIn(), server.newAddress(), server.newAddress()];
    await member.call("createMatch", { game: "berwick", opponents: [{ email: invitee }] });
    const request = "play berwick with a bot";
    for (const email of [stranger, invitee])
      expect(await writeToReferee(email, request)).toMatchObject({ fate: "UNADDRESSED", answers: [] });
    for (const [body, headers] of [
      [request, { "Auto-Submitted": "auto-replied" }],
      [request, { "List-Id": "<club.example.org>" }],
      ["I am out of the office until Monday."],
    ])
      expect(await writeToReferee(member.email, body, headers)).toMatchObject({ fate: "AUTOMATIC", answers: [] });
  });

  it("starts a match only when its sender confirms from their own mailbox", async () => {
    const [member, friend, guest] = [await server.signIn(), await server.signIn(), server.newAddress()];
    await friend.call("updateMe", { handle: "cy-by-post" });
    const body = `Hello,\n\nI'd like to play Walton with ${guest}, @cy-by-post and two strong bots.\n\nAnn\n${member.email}`;
    const { fate, answers, text } = await writeToReferee(member.email, body);
    expect([fate, text]).toEqual([
      "PROPOSED",
      expect.stringContaining(`"play The Walton Case with ${guest}, @cy-by-post and 2 strong bots"`),
    ]);
    expect((await writeToReferee(member.email, "yes")).fate).toBe("EXPLAINED");
    expect([(await member.call("matches")).items, await server.mail(guest)]).toEqual([[], []]);

    await replyTo(answers[0], "yes");
    await replyTo(answers[0], "yes");
    const { items } = await member.call("matches");
    expect(items.map(({ seats }) => seats.map(({ status }) => status))).toEqual([
      ["JOINED", "INVITED", "INVITED", "JOINED", "JOINED"],
    ]);
    expect(await server.mail(guest)).toHaveLength(1);
  });

  it("may hold its request in the subject, which lapses unless it is confirmed within a week", async () => {
    const member = await server.signIn();
    const { answers } = await writeToReferee(member.email, "", { Subject: "New game of Suspects" });
    expect(answers[0].text).toContain('"play Suspects alone"');
    await server.advance("P8D");
    expect((await replyTo(answers[0], "yes")).text).toContain("too old");
    expect((await member.call("matches")).items).toEqual([]);
  });

  it("starts a match though its words would also make a move in another", async () => {
    const { players } = await server.startMatch({ game: "suspects", options: { pack: "practice" } });
    await server.settle();
    const { text } = await writeToReferee(
      players[0].email,
      "Not the garden! Play Walton with ann2@example.org, a week a turn",
    );
    expect(text).toContain('"play The Walton Case with ann2@example.org, 7 days a turn"');
  });

  it("that holds a move has it proposed, since anyone could have written it", async () => {
    const { first } = await playing();
    await server.settle();
    const { fate, answers } = await writeToReferee(first.email, "resign");
    expect([fate, (await first.see()).status]).toEqual(["PROPOSED", "ACTIVE"]);
    await replyTo(answers[0], "yes");
    expect((await first.see()).status).toBe("FINISHED");
  });

  it("cannot flood the member whose name it bears", async () => {
    const member = await server.signIn();
    let answered = 0;
    for (let days = 1; days <= 12; days++)
      answered += (await writeToReferee(member.email, `vacation ${days} days`)).answers.length;
    expect([answered, (await member.call("vacation")).until]).toEqual([10, null]);
  });
});

describe("a reply to a digest", () => {
  async function digestOf(...games) {
    const reader = await server.signIn();
    await advanceTo(server, "09:00");
    await reader.call("updateNotifications", { mail: "DIGEST", digestAt: "10:00" });
    const ids = [];
    for (const game of games) {
      const rival = await server.signIn();
      ids.push((await reader.call("createMatch", { game, opponents: [{ player: rival.id }] })).id);
      await rival.call("joinMatch", { id: ids.at(-1) });
    }
    await advanceTo(server, "10:00");
    const isWaiting = () => Promise.all(ids.map(async (id) => (await reader.call("match", { id })).prompt?.kind));
    return {
      ids,
      isWaiting,
      digest: (await server.mail(reader.email)).findLast(({ subject }) => subject.includes("digest")),
    };
  }

  it("of one turn plays the move", async () => {
    const { digest, isWaiting } = await digestOf("berwick");
    expect((await replyTo(digest, "murder random")).fate).toBe("PLAYED");
    expect(await isWaiting()).toEqual([undefined]);
  });

  it("of several finds the one match that the move fits", async () => {
    const { digest, isWaiting } = await digestOf("walton", "berwick");
    await replyTo((await replyTo(digest, "murder random")).answers[0], "yes");
    expect(await isWaiting()).toEqual(["ORDERS", undefined]);
  });

  it("says which turns are open when one of its codes has none", async () => {
    const { ids, digest } = await digestOf("berwick", "berwick");
    const { answers } = await replyTo(digest, `${ids[0].slice(0, 6)}: murder random\nabcdef: murder random`);
    expect(answers.map(({ text }) => /Did you mean|It is your move in/.exec(text)[0]).sort()).toEqual([
      "Did you mean",
      "It is your move in",
    ]);
  });

  it("asks for a code where a move fits several, and takes a move for each", async () => {
    const { ids, digest, isWaiting } = await digestOf("berwick", "berwick", "berwick");
    expect((await replyTo(digest, "murder random")).text).toContain("put its code before your move");
    const [one, , other] = ids.map((id) => id.slice(0, 6));
    const { answers } = await replyTo(
      digest,
      `${one}: murder random\n\n${other.toUpperCase()}\nmurder Yoriko\nmotive 15`,
    );
    for (const proposal of answers) await replyTo(proposal, "yes");
    expect(await isWaiting()).toEqual([undefined, "ORCHESTRATE", undefined]);
  });
});
