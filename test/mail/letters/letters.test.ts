import { describe, expect, it } from "vitest";
import { berwick } from "../../../functions/games/berwick/index.ts";
import { GAMES } from "../../../functions/games/index.ts";
import { range } from "../../../functions/lib/lists.ts";
import { enqueue } from "../../../functions/outbox/outbox.ts";
import { TABLE_NAMES } from "../../../infra/local/database/dynamodb.ts";
import { DESMOND, YORIKO } from "../../games/berwick/support.ts";
import { http } from "../../support/apis.ts";
import { playOn, seated } from "../../support/client.ts";
import { answered, exampleIn, inboxOf, linesToCopy } from "../../support/inbox.ts";
import { sharedServer, withServer } from "../../support/server.ts";
import { openSmtp } from "../../support/smtp.ts";

const server = sharedServer();
const start = (options = {}) => server.startMatch({ options: { firstInvestigator: 0, ...options } });
const texts = async (player) => (await player.letters()).map(({ text }) => text);
const newest = async (player) => (await player.letters()).at(-1);
const times = (text, words) => text.split(words).length - 1;

/** A match that begins with a letter to `host`. */
async function hostedBy(host, game, options = {}) {
  const guest = await server.signIn({ game });
  const { id } = await host.call("createMatch", { game, options, opponents: [{ player: guest.id }] });
  await guest.call("joinMatch", { id });
  await server.settle();
  return { id, players: [host, guest].map((player) => seated(player, id)) };
}

describe("a turn's letter", () => {
  it("opens with what is wanted and by when, in both parts", async () => {
    const { text, html } = await newest((await start()).players[0]);
    const opening = /^~:~ Your move: plan the murder of Berenice Berwick by \w+day \d+ \w+ at \S+ UTC, in 3 days\.\n/;
    expect(text).toMatch(opening);
    expect(
      html
        .replace(/^.*<body/s, "<")
        .replace(/<[^>]*>/g, "")
        .trimStart(),
    ).toMatch(opening);
  });

  it("puts all of Berwick's dice in the one line that asks", async () => {
    const { players } = await server.startMatch({ seed: "three dice", options: { firstInvestigator: 0 } });
    for (const player of players) await player.play();
    const asks = linesToCopy(await newest(players[0])).filter((line) => line.startsWith("ask"));
    expect(asks.map((line) => line.split(";").length)).toEqual([3]);
  });

  it("makes no deduction in a match without the notebook", async () => {
    const openAfterInterrogating = async (notebook) => {
      const [first, second] = (await start({ notebook })).players;
      await second.play(YORIKO);
      for (const move of [DESMOND, "discard 1 set 2 interrogation", "ask interrogation D E weapon"])
        await first.play(move);
      for (const move of ["ask nothing", "continue"]) await second.play(move);
      return (await newest(first)).text;
    };
    expect(await openAfterInterrogating(true)).toMatch(/Your notebook: \d+ accusations could be right/);
    const unaided = await openAfterInterrogating(false);
    expect(unaided).not.toContain("accusations could be right");
    expect(unaided).toMatch(/^Desmond Duncan: 1 .*, 2 .*, 3 .*\. Favours \w+\.$/m);
  });

  it("is made of the prompt and the brief in a game with no letters of its own", () =>
    withServer({}, { games: [{ ...berwick, letters: undefined }] }, async (plain) => {
      const [{ text }] = await (await plain.startMatch()).players[0].letters();
      expect(exampleIn({ text })).toBe("murder random");
      expect(text).toMatch(/The match began.*Plan the murder of.*Revolver/s);
      expect(text).not.toContain("/rules/");
    }));
});

describe("the floor plan", () => {
  const planFor = async (edit) => {
    const board = JSON.parse(berwick.box.standard.replaceAll("Porch", "Veranda"));
    edit(board);
    return (await newest((await start({ board })).players[0])).html;
  };

  it("is drawn from a custom board's own rooms", async () => {
    const html = await planFor(() => {});
    expect(html).toMatch(/rowspan="\d+" align="center"[^>]*><b>Veranda</);
    expect(html.match(/<td colspan="\d+" rowspan="\d+" class/g)).toHaveLength(18);
  });

  it("names the doors between rooms that share no wall", async () => {
    const html = await planFor(({ rooms }) => Object.assign(rooms[1], { rect: [0, 5, 2.5, 3] }));
    expect(html).toContain("There are also doors from Veranda to Study.");
  });

  it("lists each room's doors for a board with no drawing", async () => {
    const html = await planFor(({ rooms }) => rooms.map((room) => delete room.rect));
    expect(html).toContain("<b>Veranda</b><br>start<br>to Greenhouse, Study, Tea room");
  });
});

describe("news", () => {
  it("gives the text of each card once, whoever drew it, and sends a long reading ahead of the turn", async () => {
    const { players } = await server.startMatch({ game: "suspects", seats: 2 });
    const inbox = inboxOf(server, players[0].email);
    await inbox.reply(exampleIn(await inbox.newest()));
    for (const _ of range(12)) await players[1].play();
    const { answers } = await inbox.reply((await players[0].see()).prompt.example);

    expect(answers.map((letter) => exampleIn(letter) !== undefined)).toEqual([false, true]);
    expect(answers[0].text).toMatch(/^~:~ Read this first, then choose a lead to follow by /);
    const all = (await texts(players[0])).join();
    const { cards } = (await players[0].see()).view.dossier;
    expect(cards.map(({ text }) => times(all, text.split("\n")[0].trim()))).toEqual(cards.map(() => 1));
  });

  it("gives each of Walton's cards once to someone who plays by reply", async () => {
    const { players } = await server.startMatch({ game: "walton", seats: 3, seed: "once", options: { maxRounds: 2 } });
    const inbox = inboxOf(server, players[0].email);
    for (let match = await players[0].see(); match.status === "ACTIVE"; match = await players[0].see()) {
      if (match.prompt) await inbox.reply(exampleIn(await inbox.newest()));
      else await players[match.seats.findIndex(({ waiting }) => waiting)].play();
    }
    const all = (await texts(players[0])).join();
    const cards = (await players[0].see()).view.cards.filter(({ revealed }) => !revealed);
    expect(cards.map(({ text }) => times(all, text))).toEqual(cards.map(() => 1));
  });

  it("keeps a name as it was typed, and calls nobody by a seat's number", async () => {
    const host = await server.signIn({ name: "wa0", game: "walton" });
    const { id, players } = await hostedBy(host, "walton", { firstStarter: 1 });
    const [, guest] = players;
    for (const player of players) await player.play();
    const [{ references }] = (await players[0].see()).view.cards;
    const others = ["A", "B", "Study", "Shed", "Garage"].filter((each) => each !== references[0]).slice(0, 3);
    const { prompt } = await guest.play(`ask ${[references[0], ...others]}`);

    expect(prompt.text).toContain("wa0 offers");
    const refusal = await guest.problem("makeMove", { id, prompt: prompt.id, text: "trade seat 5 for 1" });
    expect(refusal.detail).toBe("There is no such offer. You can trade with wa0.");
    await guest.play("resign");
    expect((await newest(guest)).text).toContain("\nwa0 won, since everyone else had left.");
  });
});

describe("the lesson", () => {
  const lessons = async (player) => times((await texts(player)).join(), "How to play");

  it("comes once for each player and game", async () => {
    const host = await server.signIn();
    await playOn((await hostedBy(host, "berwick", { maxRounds: 1 })).players);
    await hostedBy(host, "berwick");
    expect(await lessons(host)).toBe(1);
    await hostedBy(host, "suspects");
    expect(await lessons(host)).toBe(2);
  });

  it("is not lost with a letter that could not be sent", async () => {
    const smtp = await openSmtp();
    let now = Date.now();
    await withServer({ smtp: smtp.setting }, { now: () => now }, async (own) => {
      const [host, guest] = [await own.signIn(), await own.signIn()];
      const { id } = await host.call("createMatch", { game: "berwick", opponents: [{ player: guest.id }] });
      await own.settle();
      smtp.down = true;
      await guest.call("joinMatch", { id });
      await own.settle();
      smtp.down = false;
      now += 120_000;
      await own.settle();
    }).finally(smtp.close);
    expect(smtp.received.at(-1).text).toMatch(/^Your move: plan .*How to play.*Make your move: http/s);
  });
});

describe("an answer", () => {
  it("is a receipt with what the move taught, which the next letter does not repeat", async () => {
    const [first, second] = (await start()).players;
    await first.play(DESMOND);
    await second.play(YORIKO);
    const { text } = await inboxOf(server, first.email).reply("discard 1 set 2 evidence\nask evidence Bathroom");
    expect(text).toContain("the Bathroom held evidence of Y's motive 15");
    expect(linesToCopy({ text })).toEqual([]);
    for (const move of ["ask nothing", "continue"]) await second.play(move);
    expect((await newest(first)).text).not.toContain("Bathroom held");
  });

  it("is brief while the prompt that the player has been sent is still open", async () => {
    const { id, players } = await start();
    const [{ text }] = await answered(server, players[0], id, 0, {});
    expect(text).toMatch(/^~:~ Noted\.\n\nStill your move: plan the murder/);
    expect([exampleIn({ text }), text.includes("Weapons")]).toEqual(["murder random", false]);
  });

  it("ends a proposal with the deadline alone, and leaves the news for later", async () => {
    const { id, players } = await start();
    await server.settle();
    await players[1].play();
    const [{ text }] = await answered(server, players[0], id, 0, { proposal: "0123abcd" });
    expect(text).toMatch(/^~:~ Noted\.\n\nYour move is wanted by [^\n]+\n\nThe rules: /);
    expect((await answered(server, players[0], id, 0, {}))[0].text).toContain(`${players[1].name} planned the murder`);
  });

  it("takes the place of the turn's letter when both are due together", async () => {
    const { id, players } = await start();
    await players[0].play();
    const before = (await players[0].letters()).length;
    const stop = server.intercept((command, input, send) => {
      if (command === "UpdateItem" && input.TableName === TABLE_NAMES.outbox) throw new Error("Down.");
      return send();
    });
    await players[1].play();
    await enqueue(server.running().context, {
      kind: "ANSWER",
      match: id,
      seat: 0,
      message: "m",
      paragraphs: ["Noted."],
    });
    await server.settle();
    stop();
    await server.advance("PT2M");
    expect(times((await texts(players[0])).slice(before).join(), "Worth asking")).toBe(1);
  });

  it("is the only letter about a turn that quiet hours or a digest had held back", async () => {
    const { id, players } = await start();
    await players[0].play();
    await players[0].call("updateNotifications", { mail: "DIGEST" });
    await players[1].play();
    const [answer] = await answered(server, players[0], id, 0, {});
    expect(answer.text).toContain("Worth asking");
    await server.advance("P1D");
    expect(await newest(players[0])).toEqual(answer);
  });
});

describe("a digest", () => {
  async function digestOf(matches) {
    const reader = await server.signIn();
    await reader.call("updateNotifications", { mail: "DIGEST" });
    const ids = [];
    for (const _ of range(matches)) ids.push((await hostedBy(reader, "berwick")).id);
    await server.advance("P1D");
    return { reader, ids, digest: await newest(reader) };
  }

  it("with one turn is that turn's letter, and takes the move as a reply", async () => {
    const { reader, digest } = await digestOf(1);
    expect(digest.subject).toBe("Your Poisonpen digest: 1 notice");
    expect(digest.text).toMatch(/^~:~ Your move: plan the murder.*How to play/s);
    expect((await inboxOf(server, reader.email).reply(exampleIn(digest), { to: digest })).fate).toBe("PLAYED");
  });

  it("with several gives each its code and link, and leaves the lesson for the first whole letter", async () => {
    const { reader, ids, digest } = await digestOf(2);
    expect(digest.replyTo).toMatch(`${reader.id}.00000000.`);
    expect(digest.text).toContain('"CODE: move"');
    for (const id of ids)
      expect(digest.text).toMatch(
        new RegExp(`Code ${id.slice(0, 6)}: plan the murder.*\n\nMove by mail: mailto:${id}`),
      );
    expect(digest.text).not.toContain("How to play");
    expect((await answered(server, reader, ids[0], 0, {}))[0].text).toContain("How to play");
  });
});

it("offers a rematch with the result, and gives a match that is called off a reply address", async () => {
  const { players } = await start();
  await players[1].play("resign");
  const result = await newest(players[0]);
  expect([linesToCopy(result), exampleIn(result), result.replyTo]).toEqual([
    ["rematch"],
    undefined,
    expect.any(String),
  ]);

  const email = server.newAddress();
  const { id } = await players[0].call("createMatch", { game: "berwick", opponents: [{ email }] });
  await players[0].call("cancelMatch", { id });
  expect((await server.mail(email)).at(-1)).toMatchObject({
    replyTo: expect.any(String),
    text: expect.stringContaining("will not be played"),
  });
});

it.each(GAMES.map((game) => [game.name, game]))(
  "serves anyone the rules of %s, as the answer to `rules` has them",
  async (name, game) => {
    const { id, players } = await server.startMatch({ game: name });
    const { text } = (await answered(server, players[0], id, 0, { show: ["RULES"] })).at(-1);
    const page = (await http(`${server.url()}/rules/${name}`)).body.replace(/&#(\d+);/g, (_, code) =>
      String.fromCharCode(code),
    );
    for (const line of game.letters.rules.flatMap(({ lines }) => lines))
      expect([text, page].map((each) => each.includes(line))).toEqual([true, true]);
    expect((await http(`${server.url()}/rules/${name}x`)).status).toBe(404);
  },
);
