import { writeFileSync } from "node:fs";
import { mkdir, readFile, rm } from "node:fs/promises";
import { expect, it } from "vitest";
import { DAY, HOUR } from "../../functions/lib/time.ts";
import { mailStatus } from "../../functions/notifications/suppression.ts";
import { exampleIn } from "../support/inbox.ts";
import { CLIENTS, multipart, outOfOffice, part, rawMail } from "../support/mime.ts";
import { asOwner, clubInProcess, eventually, mailIn, REFEREE } from "./support/club.ts";
import { DEAD_NAME, DOMAIN, run, startDaemons } from "./support/daemons.ts";

async function openClub(settings = {}, server = {}) {
  const daemons = await startDaemons(settings);
  const club = await clubInProcess(daemons, server);
  return { daemons, club, send: (raw, to) => club.fateOf(() => club.deliver(raw, to)) };
}

const move = (letter, headers = {}) => CLIENTS.gmailPlain(letter, exampleIn(letter), headers);
const fromStranger = (Subject, headers = {}) =>
  rawMail({ From: "aunt@elsewhere.example", To: REFEREE, Subject, ...headers }, part("text/plain", "Tea on Sunday?"));
const subjectsIn = async (daemons, folder = undefined) =>
  (await mailIn(daemons, REFEREE, folder)).map(({ subject }) => subject).filter((subject) => subject !== "Wake up");
const hasMoved = async ({ mover, prompt }) => (await mover.see()).prompt?.id !== prompt;

it("leaves other mail where it is, unseen, and reads it at most once", async () => {
  const { daemons, club, send } = await openClub();
  const { letter } = await club.startMatch();
  const guessed = `referee+${"0".repeat(24)}@${DOMAIN}`;
  await club.deliver(fromStranger("A list", { To: "chess@lists.example" }));
  await club.deliver(fromStranger("A guess", { To: guessed }), guessed);
  await send(fromStranger("Tea"));
  await send(fromStranger("A newsletter", { Precedence: "bulk" }));
  await send(outOfOffice(letter, { "Auto-Submitted": "auto-replied", Subject: "Away" }), letter.replyTo);
  await club.look();
  await club.server.restart();
  await club.look();

  expect(club.fates()).toEqual(["UNADDRESSED", "AUTOMATIC", "AUTOMATIC"]);
  expect((await subjectsIn(daemons)).toSorted()).toEqual(["A guess", "A list", "A newsletter", "Tea"]);
  expect((await mailIn(daemons, REFEREE)).filter(({ isSeen }) => isSeen)).toEqual([]);
  expect(await subjectsIn(daemons, "Poisonpen")).toEqual(["Away"]);
});

it("answers a member's new mail to the plain address, and leaves it in place unless it asks for something", async () => {
  const { daemons, club, send } = await openClub();
  const { email: From } = await club.signIn();
  const write = (Subject, text, headers = {}) =>
    rawMail({ From, To: REFEREE, Subject, ...headers }, part("text/plain", text));
  const lastMonth = new Date(Date.now() - 30 * DAY);
  await asOwner(daemons, async (owner) => {
    await owner.append("INBOX", write("Filed late", "vacation 3 days"), [], lastMonth);
    await owner.append("INBOX", write("Copied here", "vacation 4 days", { Date: lastMonth.toUTCString() }));
  });
  await send(write("Tea", "Shall we have some on Sunday?"));
  await send(write("Away", "vacation 5 days"));
  await club.look();

  expect(club.fates()).toEqual(["EXPLAINED", "PROPOSED"]);
  expect((await subjectsIn(daemons)).toSorted()).toEqual(["Copied here", "Filed late", "Tea"]);
  expect(await subjectsIn(daemons, "Poisonpen")).toEqual(["Away"]);
});

it("starts on a mailbox of 50,000 messages without fetching them, and answers none", async () => {
  const daemons = await startDaemons();
  const maildir = daemons.maildir(REFEREE);
  for (const name of ["cur", "new", "tmp"]) await mkdir(`${maildir}/${name}`, { recursive: true });
  for (let n = 0; n < 50_000; n++) writeFileSync(`${maildir}/cur/${n}.old:2,`, fromStranger(`Old ${n}`));
  await run("chown", ["-R", "nobody:nogroup", maildir]);
  await asOwner(daemons, (owner) => owner.mailboxOpen("INBOX"));

  const club = await clubInProcess(daemons);
  const { letter } = await club.startMatch();
  await club.fateOf(() => club.deliver(move(letter), letter.replyTo));
  expect(club.fates()).toEqual(["PLAYED"]);
  const { headers, bodies } = await fetchedBy(club, daemons);
  expect(headers).toBeLessThanOrEqual(1001);
  expect(bodies).toBe(1);
});

/** Ends the server's connection, and gives what Dovecot counted on it. */
async function fetchedBy(club, { folder }) {
  const sessions = async () => [
    ...(await readFile(`${folder}/dovecot.log`, "utf8")).matchAll(
      /hdr_count=(\d+).* body_count=(\d+) body_bytes=(\d+)/g,
    ),
  ];
  const before = (await sessions()).length;
  await club.server.restart();
  const [, headers, bodies, bytes] = (await eventually(async () => (await sessions())[before])).map(Number);
  return { headers, bodies, bytes };
}

it("finds a waiting reply after the mailbox is renumbered, and reads nothing again", async () => {
  const { daemons, club, send } = await openClub();
  const table = await club.startMatch();
  const uidValidity = () => asOwner(daemons, async (owner) => (await owner.mailboxOpen("INBOX")).uidValidity);
  await send(fromStranger("Tea"));
  // The reply will get a lower UID than the last that was read.
  for (let n = 0; n < 3; n++) await club.look();
  club.skip(2 * 60_000);
  await club.look();
  await asOwner(daemons, async (owner) => {
    await owner.mailboxOpen("INBOX");
    await owner.messageDelete({ subject: "Wake up" });
  });
  const before = await uidValidity();

  await daemons.restartDovecot({ imap: false });
  await club.deliver(move(table.letter), table.letter.replyTo);
  await expect.poll(() => subjectsIn(daemons)).toHaveLength(2);
  await daemons.killDovecot();
  for (const name of ["dovecot-uidlist", "dovecot.index", "dovecot.index.log", "dovecot.index.cache"])
    await rm(`${daemons.maildir(REFEREE)}/${name}`, { force: true });
  await daemons.restartDovecot();

  await expect.poll(() => subjectsIn(daemons)).toEqual(["Tea"]);
  expect(await uidValidity()).not.toBe(before);
  expect([club.fates(), await hasMoved(table)]).toEqual([["UNADDRESSED", "PLAYED"], true]);
});

it("gets past mail that cannot be parsed", async () => {
  const { daemons, club, send } = await openClub();
  const { letter } = await club.startMatch();
  let nested = part("text/plain", exampleIn(letter));
  for (let depth = 0; depth < 300; depth++) nested = multipart("mixed", nested);
  await asOwner(daemons, (owner) => owner.append("INBOX", Buffer.from("\xff\xfe not a mail \x01", "latin1")));
  const unparsable = rawMail({ From: letter.to, To: letter.replyTo }, nested);
  expect(await club.fateOf(() => asOwner(daemons, (owner) => owner.append("INBOX", unparsable)))).toBe("WRONG_SENDER");
  expect(await send(move(letter), letter.replyTo)).toBe("PLAYED");
});

it("plays the text of a huge reply, and fetches only its first megabyte", async () => {
  const { daemons, club, send } = await openClub();
  const { letter } = await club.startMatch();
  const photo = part("image/jpeg", Buffer.alloc(6_000_000), { encoding: "base64" });
  const content = multipart("mixed", part("text/plain", exampleIn(letter)), photo);
  expect(await send(rawMail({ From: letter.to, To: letter.replyTo }, content), letter.replyTo)).toBe("PLAYED");
  expect((await fetchedBy(club, daemons)).bytes).toBe(2 ** 20);
});

it("goes on past a reply that makes the mailroom throw, stops holding the clocks for it, and gives it up", async () => {
  const { daemons, club, send } = await openClub();
  const [broken, sound] = [await club.startMatch(), await club.startMatch()];
  await club.server.settle();
  club.server.intercept((command, input, forward) =>
    command === "Query" && JSON.stringify(input).includes(broken.id) ? Promise.reject(new Error("No.")) : forward(),
  );
  const logged = (event) => club.logged.filter((line) => line.event === event).length;
  const { mailbox } = club.server.running().context;

  await club.deliver(move(broken.letter, { Subject: "Broken" }), broken.letter.replyTo);
  await eventually(() => logged("mail failed"));
  const failedAt = club.now();
  expect(await send(move(sound.letter), sound.letter.replyTo)).toBe("PLAYED");
  expect(mailbox.readTo()).toBeLessThan(failedAt);

  const anHourLater = async () => {
    club.skip(HOUR);
    await club.deliver(rawMail({ Subject: "Wake up" }));
  };
  await eventually(() => anHourLater().then(() => mailbox.readTo() > failedAt));
  expect(logged("mail given up")).toBe(0);
  await eventually(() => anHourLater().then(() => logged("mail given up")));
  expect(await subjectsIn(daemons)).toEqual(["Broken"]);
});

it("says a thing once, whichever of a reply's writes is the last before a failure", async () => {
  const { daemons, club } = await openClub();
  const { id, mover, letter } = await club.startMatch({ game: "suspects", options: { pack: "practice" } });
  await club.server.running().workers.stop();
  let writesLeft = Infinity;
  club.server.intercept(async (command, _input, forward) => {
    const answer = await forward();
    if (/^(Put|Update)/.test(command) && --writesLeft === 0) throw new Error("The answer was lost.");
    return answer;
  });

  const said = [];
  for (let isCut = true; isCut; isCut = writesLeft <= 0) {
    const words = `I suspect number ${said.length + 1}.`;
    writesLeft = said.push(words);
    await club.deliver(CLIENTS.gmailPlain(letter, `say ${words}`), letter.replyTo);
    await expect.poll(() => mailIn(daemons, REFEREE, "Poisonpen")).toHaveLength(said.length);
    await club.look();
  }
  writesLeft = Infinity;

  expect(club.fates()).toContain("REPEAT");
  const { items } = await mover.call("matchEvents", { id, limit: 100 });
  expect(items.flatMap(({ text }) => text.match(/I suspect number \d+\./) ?? [])).toEqual(said);
});

it("takes a reply out of the spam folder, and leaves the rest there", async () => {
  const { daemons, club } = await openClub();
  const table = await club.startMatch();
  await asOwner(daemons, async (owner) => {
    await owner.mailboxCreate("Spam");
    await owner.append("Spam", fromStranger("Pills"));
    await owner.append("Spam", move(table.letter));
  });
  await club.look();
  expect([club.fates(), await hasMoved(table), await subjectsIn(daemons, "Spam")]).toEqual([
    ["PLAYED"],
    true,
    ["Pills"],
  ]);
});

it("polls a server that has no IDLE, and expunges nothing on one that has no MOVE", async () => {
  const { daemons, club, send } = await openClub({ dovecot: "imap_capability = IMAP4rev1" });
  const { letter } = await club.startMatch();
  await asOwner(daemons, (owner) => owner.append("INBOX", fromStranger("Binned", { To: undefined }), ["\\Deleted"]));
  expect(await send(move(letter), letter.replyTo)).toBe("PLAYED");
  await expect.poll(() => subjectsIn(daemons, "Poisonpen")).toHaveLength(1);
  await club.look();
  expect(await subjectsIn(daemons)).toContain("Binned");
});

it("takes a reply in capitals, sent as a blind copy, to a sender that has a tag of its own", async () => {
  const { club, send } = await openClub({}, { from: `referee+games@${DOMAIN}` });
  const { letter } = await club.startMatch();
  expect(await send(move(letter, { To: undefined }), letter.replyTo.toUpperCase())).toBe("PLAYED");
});

it.each([
  ["the whole letter", "", "message/rfc822"],
  ["only the headers", "bounce_size_limit = 1", "text/rfc822-headers"],
])("stops writing to an address when Postfix returns %s", async (_, postfix, type) => {
  const { daemons, club } = await openClub({ postfix });
  const [host, address] = [await club.signIn(), `${DEAD_NAME}@${DOMAIN}`];
  const invite = () => host.call("createMatch", { game: "berwick", opponents: [{ email: address }] });
  expect(await club.fateOf(invite)).toBe("SUPPRESSED");
  expect(await mailStatus(club.server.running().context, { address })).toBe("BOUNCED");
  const { raw } = await eventually(async () => (await mailIn(daemons, REFEREE, "Poisonpen"))[0]);
  expect(String(raw)).toContain(`Content-Type: ${type}`);
});

it("ignores Authentication-Results that came with the mail", async () => {
  const { club, send } = await openClub();
  const { letter } = await club.startMatch();
  const forged = `Authentication-Results: mail.${DOMAIN}; dmarc=fail\r\nReceived: from a by mail.${DOMAIN} with ESMTP\r\n`;
  expect(await send(Buffer.concat([Buffer.from(forged), move(letter)]), letter.replyTo)).toBe("PLAYED");
});

it("believes the Authentication-Results that Postfix added, whatever the mail claims", async () => {
  const stamp = `Authentication-Results: mail.${DOMAIN}; dmarc=fail header.from=${DOMAIN}`;
  const postfix = `smtpd_data_restrictions = check_client_access static:{PREPEND ${stamp}}`;
  const { club, send } = await openClub({ postfix });
  const table = await club.startMatch();
  const raw = move(table.letter, { "Authentication-Results": `mail.${DOMAIN}; spf=pass; dmarc=pass` });
  expect([await send(raw, table.letter.replyTo), await hasMoved(table)]).toEqual(["FAILED_CHECK", false]);
});
