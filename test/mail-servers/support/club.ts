import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdir, readFile, stat } from "node:fs/promises";
import { createInterface } from "node:readline";
import { ImapFlow } from "imapflow";
import { createTransport } from "nodemailer";
import PostalMime from "postal-mime";
import { expect, onTestFinished } from "vitest";
import { clientOf, seated } from "../../support/client.ts";
import { temporaryFolder } from "../../support/folders.ts";
import { exampleIn } from "../../support/inbox.ts";
import { rawMail } from "../../support/mime.ts";
import { openServer } from "../../support/server.ts";
import { DOMAIN, PASSWORD } from "./daemons.ts";

export const REFEREE = `referee@${DOMAIN}`;

export const imapUrl = ({ imapPort }, { password = PASSWORD, host = "127.0.0.1" } = {}) =>
  `imap://referee:${encodeURIComponent(password)}@${host}:${imapPort}`;

/** The first value that `find` gives. */
export async function eventually(find) {
  let found: unknown;
  await expect
    .poll(async () => {
      found = await find();
      return found;
    })
    .toBeTruthy();
  return found;
}

/** What a folder holds, oldest first. It is read from the disk, so that looking changes nothing. */
export async function mailIn(daemons, address, folder = undefined) {
  const maildir = daemons.maildir(address) + (folder ? `/.${folder}` : "");
  const list = async (part) =>
    (await readdir(`${maildir}/${part}`).catch(() => [])).map((name) => `${maildir}/${part}/${name}`);
  const read = async (path) => {
    const [raw, { mtimeMs }] = await Promise.all([readFile(path), stat(path)]);
    const { subject = "", text, html, replyTo } = await PostalMime.parse(raw).catch(() => ({}));
    return {
      raw,
      mtimeMs,
      subject,
      text,
      html,
      to: address,
      replyTo: replyTo?.[0].address,
      isSeen: /:2,.*S/.test(path),
    };
  };
  try {
    const paths = [...(await list("cur")), ...(await list("new"))];
    const mails = await Promise.all(paths.map((path) => parsed.get(path) ?? read(path)));
    for (const [index, path] of paths.entries()) parsed.set(path, mails[index]);
    return mails.toSorted((a, b) => a.mtimeMs - b.mtimeMs);
  } catch (error) {
    // Dovecot renames a file when it first sees it.
    if (error.code === "ENOENT") return mailIn(daemons, address, folder);
    throw error;
  }
}

const parsed = new Map();

/** Uses the referee's mailbox as its owner would. */
export async function asOwner({ imapPort }, use) {
  const auth = { user: "referee", pass: PASSWORD };
  const client = new ImapFlow({ host: "127.0.0.1", port: imapPort, secure: false, auth, logger: false });
  await client.connect();
  try {
    return await use(client);
  } finally {
    await client.logout();
  }
}

/** `poisonpen serve --smtp --imap` as a process of its own. */
export async function clubInChild(bin, daemons) {
  const data = await temporaryFolder();
  const logged = [];
  let output = "";
  let [child, url] = [undefined, undefined];

  async function start() {
    const mail = ["--smtp", `smtp://127.0.0.1:${daemons.smtpPort}`, "--imap", `imap://127.0.0.1:${daemons.imapPort}`];
    child = spawn(
      process.execPath,
      [bin, "serve", "--port", "0", "--data", data, "--no-rate-limits", "--from", REFEREE, ...mail],
      { env: { ...process.env, POISONPEN_IMAP_PASSWORD: PASSWORD }, stdio: ["ignore", "pipe", "inherit"] },
    );
    url = undefined;
    createInterface(child.stdout).on("line", (line) => {
      output += `${line}\n`;
      if (line.startsWith("{")) logged.push(JSON.parse(line));
      else url = /http:\/\/[\d.:]+\d/.exec(line)[0];
    });
    await eventually(() => url);
  }
  const stop = async (signal) => child.kill(signal) && (await once(child, "exit"))[0];
  onTestFinished(() => stop("SIGKILL"));

  await start();
  return { ...clubOf(daemons, () => url, logged), start, stop, output: () => output };
}

/** The same server in this process, where its clock can be moved on. */
export async function clubInProcess(daemons, { from = REFEREE, imap = imapUrl(daemons) } = {}) {
  let offset = 0;
  const smtp = { url: `smtp://127.0.0.1:${daemons.smtpPort}`, from };
  const server = await openServer({ smtp, imap }, { now: () => Date.now() + offset });
  onTestFinished(server.close);
  const { context } = server.running();
  const club = clubOf(daemons, server.url, server.logged);
  const readTo = () => server.running().context.mailbox.readTo();

  /** Waits for the server to look at its mailbox, which any new message makes it do. */
  async function look() {
    const now = context.now();
    await eventually(async () => {
      await club.deliver(rawMail({ To: `somebody@${DOMAIN}`, Subject: "Wake up" }));
      return readTo() >= now;
    });
  }

  return {
    ...club,
    server,
    look,
    now: context.now,
    skip(span) {
      offset += span;
    },
    /** Time passes with the server up, which sweeps often enough to leave no gap in its heartbeat. */
    async pass(minutes, { looking = false } = {}) {
      for (let left = minutes; left > 0; left -= 2) {
        offset += Math.min(2, left) * 60_000;
        if (looking) await look();
        await server.settle();
      }
    },
  };
}

function clubOf(daemons, url, logged) {
  const client = clientOf(url);
  const transport = createTransport({ host: "127.0.0.1", port: daemons.smtpPort, name: "laptop.example" });
  let members = 0;
  client.mail = (address) =>
    eventually(async () => {
      const mails = await mailIn(daemons, address);
      return mails.length > 0 && mails;
    });

  const club = {
    logged,
    fates: () => logged.filter(({ event }) => event === "mail received").map(({ fate }) => fate),
    /** Through Postfix. */
    deliver: (raw, to = REFEREE) => transport.sendMail({ raw, envelope: { from: `someone@${DOMAIN}`, to } }),

    /** The fate of the mail that `send` sends. */
    async fateOf(send) {
      const before = club.fates().length;
      await send();
      return eventually(() => club.fates()[before]);
    },

    async signIn(game = undefined) {
      const number = ++members;
      const member = await client.signIn({ email: `member${number}@${DOMAIN}`, name: `Member ${number}`, game });
      const letters = () => mailIn(daemons, member.email);
      const newest = (isWanted) => eventually(async () => (await letters()).findLast(isWanted));
      const answered = new Set();
      return {
        ...member,
        letters,
        invitation: () => newest(({ replyTo }) => replyTo),
        /** The newest letter that asks for a move, at a reply address which has not been handed out before. */
        async nextTurn() {
          const letter = await newest((each) => exampleIn(each) && !answered.has(each.replyTo));
          answered.add(letter.replyTo);
          return letter;
        },
      };
    },

    /** A match whose guests have been invited. */
    async invite({ game = "berwick", seats = 2, ...terms } = {}) {
      const members = [];
      while (members.length < seats) members.push(await club.signIn(game));
      const opponents = members.slice(1).map(({ email }) => ({ email }));
      const { id } = await members[0].call("createMatch", { game, opponents, ...terms });
      const players = members.map((member) => seated(member, id));
      return { id, players, see: players[0].see };
    },

    /** A match under way, with a player whom it waits for and their letter. */
    async startMatch(terms = {}) {
      const table = await club.invite(terms);
      for (const guest of table.players.slice(1)) await guest.call("joinMatch", { id: table.id });
      const mover = table.players[(await table.see()).seats.findIndex(({ waiting }) => waiting)];
      return { ...table, mover, letter: await mover.nextTurn(), prompt: (await mover.see()).prompt.id };
    },
  };
  return club;
}
