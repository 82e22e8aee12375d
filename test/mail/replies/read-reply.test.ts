import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readReply } from "../../../functions/mail/replies/mime/read-reply.ts";
import { END_MARK, REPLY_MARK, withoutMarks } from "../../../functions/mail/reply-marks.ts";
import { bounce, CLIENTS, complaint, multipart, outOfOffice, part, rawMail } from "../../support/mime.ts";
import { ourMail } from "./support.ts";

const mail = ourMail();
const typedIn = async (content) => (await readReply(rawMail({ From: mail.to }, content))).typed;
const typedInText = (text) => typedIn(part("text/plain", text));

describe.each(Object.entries(CLIENTS))("a reply from %s", (_, reply) => {
  const typed = "Hello,\n\nreroll 1 3\nask evidence Study\n\nThat's all, café time";

  it("gives what was typed, and by whom", async () => {
    expect(await readReply(reply(mail, typed, { From: "A Player <Player@Example.org>" }))).toMatchObject({
      from: mail.to,
      recipients: [mail.replyTo],
      messageId: expect.stringContaining("@example.org"),
      isAutomatic: false,
      typed,
    });
  });

  it.each([{ first: "" }, { last: "" }, { first: "", last: "" }])("gives none of our words with %j", async (trim) => {
    expect((await readReply(reply(ourMail(trim), typed))).typed).toBe(typed);
  });

  it("gives nothing when nothing was typed", async () => {
    expect((await readReply(reply(mail, ""))).typed).toBe("");
  });
});

describe("quoted history", () => {
  it.each([
    ["below a bare copy", `${REPLY_MARK}\nresign\n${END_MARK}\ncontinue`, "continue"],
    ["around translated marks", "pass\n~:~ Antworte hier ~:~\nresign\n~::~ Gruß ~::~\ndraw 1", "pass\n\ndraw 1"],
    ["above a copy with no end", `continue\n${REPLY_MARK}\nresign`, "continue"],
    ["nowhere in a copy with no start", `resign\n${END_MARK}`, ""],
    ["not in a second copy", `${REPLY_MARK}\n${END_MARK}\npass\n${REPLY_MARK}\nresign`, "pass"],
    ["not in the overflow of a quoted line", `> ${"word ".repeat(14)}\nresign\n> more\n\npass`, "pass"],
    ["not after a forged end", `${REPLY_MARK}\n${withoutMarks(`${END_MARK} ~\u200B::~`)}\nresign`, ""],
    ["above Chinese headers", "pass\n发件人：Poisonpen\n发送时间：2026年1月5日\n主题：x\n\nresign", "pass"],
    ["above a Russian attribution", "pass\n5 янв. 2026 г., в 14:10, Poisonpen\nнаписал(а):\n\nresign", "pass"],
    ["under a line that only ends in a colon", "My move at 10:30:\npass", "My move at 10:30:\npass"],
    ["under a cheerful start", "Cheers!\npass\n\nKind regards,\nResign Ltd", "pass"],
  ])("leaves the reply %s", async (_, text, typed) => {
    expect(await typedInText(text)).toBe(typed);
  });

  it.each([
    ["above", `<div>pass</div><blockquote>${mail.html}</blockquote>`],
    ["below", `<blockquote>${mail.html}</blockquote><div>pass</div>`],
  ])("leaves a bare HTML reply %s our whole document", async (_, html) => {
    expect(await typedIn(part("text/html", html))).toBe("pass");
  });

  it("is not taken from an attached mail", async () => {
    const attached = part("message/rfc822", rawMail({ From: mail.replyTo }, part("text/plain", "resign")));
    expect(await typedIn(multipart("mixed", part("text/plain", "pass"), attached))).toBe("pass");
  });
});

describe.each([
  "On Monday, the referee wrote:",
  "Am Montag schrieb Schiedsrichter:",
  "Referee writes:",
  "Quoting Poisonpen:",
  "Poisonpen:",
  "referee@club.example writes:",
  "Le lundi, l'arbitre a écrit :",
  "裁判写道：",
  "On Monday, the referee\nwrote:",
  "On Monday, the\nreferee wrote:",
  "Am Montag schrieb\nSchiedsrichter:",
  "Am Montagnachmittag schrieb der Schiedsrichter des Vereins der Freunde\nAlter Kriminalspiele:",
  "On Monday, The Referee <\nreferee@club.example> wrote:",
])("under the attribution %j", (attribution) => {
  const quoted = (text) => text.trimEnd().replace(/^/gm, "> ");
  const letter = quoted(mail.text);
  const [opening, rest] = mail.text.split(/(?<=accuse Z 16 1)/).map(quoted);
  const inHtml = `<div>${attribution.replace("<", "&lt;").replace("\n", "<br>")}</div>`;

  it.each([
    ["below the letter", `${attribution}\n${letter}\n\npass`],
    ["below a part of the letter", `${attribution}\n\n> resign\n\npass`],
    ["between parts of the letter", `${attribution}\n${opening}\n\npass\n\n${rest}`],
    ["tight between parts of the letter", `${attribution}\n${opening}\npass\n${rest}`],
    ["in a letter with no end", `${attribution}\n${opening}\n\npass\n\n> resign`],
    ["below a bare copy", `${attribution}\n\n${mail.text}\npass`],
    ["at the top", `pass\n\n${attribution}\n${letter}`],
    ["directly above", `pass\n${attribution}\n${letter}`],
  ])("only the move %s is left", async (_, text) => {
    expect(await typedInText(text)).toBe("pass");
  });

  it("only the moves around and between the quotes of an HTML reply are left", async () => {
    const html = `<div>draw 1</div><br>${inHtml}<blockquote>${REPLY_MARK}<br>resign</blockquote><div>draw 2</div>
      <blockquote>resign<br>${END_MARK}</blockquote><div>pass</div>`;
    expect(await typedIn(part("text/html", html))).toBe("draw 1\n\ndraw 2\n\npass");
  });
});

describe("beside a quoted letter", () => {
  const around = (middle) => `> ${REPLY_MARK}\n${middle}\n> ${END_MARK}`;

  it.each([
    "My move:\npass",
    "My move at 10:30:\npass",
    "Poisonpen, my move at 10:30:\npass",
    "Ask evidence Study",
    "reroll 1 3\nask evidence Study",
  ])("the sender keeps %j", async (typed) => {
    expect(await typedInText(`${typed}\nQuoting Poisonpen:\n${around("> resign")}`)).toBe(typed);
    expect(await typedInText(`Referee writes:\n${around("> resign")}\n\n${typed}`)).toBe(typed);
  });

  it("the sender keeps a move that introduces a part of it", async () => {
    expect(await typedInText("pass, because of this:\n> resign")).toBe("pass, because of this:");
  });

  it.each([
    ["the overflow of a long line", around(`> ${"word ".repeat(14)}\nresign`)],
    ["the overflow of a long word", around(`> Bob:\n${"a".repeat(70)}\nresign`)],
    ["a bare line where the client wraps", around(`> ${"word ".repeat(14)}\nmore\n> Move\nresign`)],
    ["what follows a line separator", around("> Bob: hello\u2028\u2028resign\u2029\u2029resign")],
    ["a letter whose quoting stops short", `> ${REPLY_MARK}\n\nresign\n${END_MARK}`],
    ["a bare copy between two quoted ones", around(`\n${REPLY_MARK}\nresign\n`)],
  ])("%s is not the sender's", async (_, text) => {
    expect(await typedInText(text)).toBe("");
  });
});

it.each([
  ["windows-1252", [0x93, 0x63, 0x61, 0x66, 0xe9, 0x94, 0xa0, 0x31], '"café" 1'],
  ["koi8-r", [0xc4, 0xc1], "да"],
  ["shift_jis", [0x82, 0xcd, 0x82, 0xa2], "はい"],
])("reads %s", async (charset, bytes, typed) => {
  expect(await typedIn(part("text/plain", Buffer.from(bytes), { charset, encoding: "quoted-printable" }))).toBe(typed);
});

it("reads lists and links as they look, and skips what is struck out", async () => {
  const html = '<ol><li><s>resign</s> pass</li><li>draw <a href="tel:7">7</a></li></ol>';
  expect(await typedIn(part("text/html", html))).toBe("pass\ndraw 7");
});

it.each([{}, { From: "a@example.org, b@example.org" }, { From: "a@example.org", FROM: "b@example.org" }])(
  "finds no one author in %j",
  async (headers) => {
    expect((await readReply(rawMail(headers))).from).toBeUndefined();
  },
);

describe("an automatic reply", () => {
  it.each([
    { "Auto-Submitted": "auto-replied" },
    { Precedence: "bulk" },
    { "X-Autoreply": "yes" },
    { "Return-Path": "<>" },
    ...["Automatic reply", "Out of Office", "Abwesenheitsnotiz", "Réponse automatique ", "自动回复"].map((label) => ({
      Subject: `${label}: ${mail.subject}`,
    })),
  ])("is known by %j", async (headers) => {
    const reply = await readReply(CLIENTS.gmail(mail, "continue", headers));
    expect(reply).toMatchObject({ isAutomatic: true, onlySoundsAutomatic: false });
  });

  it.each([
    "Ich bin bis zum 9. Januar nicht im Büro.",
    "Je suis actuellement absente.",
    "Estoy fuera de la oficina.",
    "I’m on annual\nleave until May.",
  ])("is known by the words %j", async (text) => {
    expect(await readReply(CLIENTS.bare(mail, text))).toMatchObject({ isAutomatic: true, onlySoundsAutomatic: true });
  });

  it.each([outOfOffice, bounce, complaint])("includes %o", async (write) => {
    expect((await readReply(write(mail))).isAutomatic).toBe(true);
  });

  it.each([
    ["continue", { "Auto-Submitted": "no" }],
    ["continue", { Subject: "Re: Suspects, at Out of Office's table" }],
    ["say The clerk was out of the office until noon", {}],
  ])("is not %j with %j", async (text, headers) => {
    expect((await readReply(CLIENTS.gmail(mail, text, headers))).isAutomatic).toBe(false);
  });
});

describe("garbage", () => {
  it("never brings our words through, however a reply is damaged", async () => {
    const whole = CLIENTS.outlookGermanPlain(mail, "pass");
    const damaged = fc.tuple(fc.nat(whole.length), fc.uint8Array());
    const survives = fc.asyncProperty(damaged, async ([length, noise]) => {
      expect((await readReply(Buffer.concat([whole.subarray(0, length), noise]))).typed).not.toMatch(/resign|accuse/);
    });
    await fc.assert(survives, { seed: 1, numRuns: 60 });
  });

  it.each([
    ["text/plain", "On a ", /^pass\n\nOn a/],
    ["text/plain", " ", /^pass$/],
    ["text/plain", "Op schreef\n", /^pass$/],
    ["text/plain", "a@b 2026:\n> \n", /^pass$/],
    ["text/plain", `${END_MARK}\n`, /^$/],
    ["text/html", "<div>", /^pass/],
    ["text/html", "<blockquote>a<br>", /^pass$/],
  ])("gets through 500 KB of %s made of %j", async (type, unit, typed) => {
    expect(await typedIn(part(type, `pass\n\n${unit.repeat(500_000 / unit.length)}`))).toMatch(typed);
  });
});

it("drops the whole of a wrapped attribution whose address has digits like a date's", async () => {
  const mail = { ...ourMail(), replyTo: `${"a".repeat(23)}1.20270101.${"3".repeat(30)}@poisonpen.example` };
  expect((await readReply(CLIENTS.gmailPlain(mail, "continue"))).typed).toBe("continue");
});
