import { expect, it } from "vitest";
import { authenticationResults } from "../../functions/mail/replies/mime/authentication-results.ts";
import { failedCheck } from "../../functions/mail/replies/mime/failed-check.ts";
import { parseMime } from "../../functions/mail/replies/mime/parse-mime.ts";

const results = (text) => `Authentication-Results: ${text}`;
const LMTP = "Received: from mail.club.example ([127.0.0.1])\r\n\tby mail.club.example with LMTP id a1";
const FROM_OUTSIDE =
  "Received: from out.example (out.example [192.0.2.1])\r\n\tby mail.club.example (Postfix) with ESMTPS";

/** The headers that each provider puts on top of a mail, laid out as it does, and how its results begin. */
const PROVIDERS = {
  Gmail: {
    host: "imap.gmail.com",
    id: "mx.google.com;",
    stamp: (found) => [
      "Received: by 2002:db8::1 with SMTP id a1",
      "Received: from out.example (out.example. [192.0.2.1]) by mx.google.com with ESMTPS id a1",
      "Received-SPF: none",
      results(`mx.google.com;\r\n       ${found}`),
    ],
  },
  Microsoft: {
    host: "outlook.office365.com",
    id: "",
    stamp: (found) => [
      "Received: from a.prod.outlook.com (2001:db8::1) by b.prod.outlook.com with HTTPS",
      results(found),
      "Received: from out.example (192.0.2.1) by c.mail.protection.outlook.com with Microsoft SMTP Server",
    ],
  },
  Fastmail: {
    host: "imap.fastmail.com",
    id: "mx1.messagingengine.com;",
    stamp: (found) => [
      "Received: from mx1.messagingengine.com (localhost [127.0.0.1]) by mailmx.internal (Postfix) with ESMTP",
      results("mx1.messagingengine.com; x-ptr=pass"),
      results(`mx1.messagingengine.com; ${found}`),
      "Received: from out.example (out.example [192.0.2.1]) by mx1.messagingengine.com (Postfix) with ESMTPS",
    ],
  },
  "Postfix with filters": {
    host: "mail.club.example",
    id: "mail.club.example;",
    stamp: (found) => [LMTP, ...found.split("; ").map((each) => results(`mail.club.example; ${each}`)), FROM_OUTSIDE],
  },
};

async function judge(host, ...lines) {
  const { headers } = await parseMime(Buffer.from([...lines, "From: ann@out.example", "", ""].join("\r\n")));
  return failedCheck(authenticationResults(headers, host));
}

it.each(Object.keys(PROVIDERS))("believes %s, and not a sender who writes in its name", async (name) => {
  const { host, id, stamp } = PROVIDERS[name];
  const [forgedPass, forgedFail] = ["pass", "fail"].map((as) => results(`${id} spf=${as}; dkim=${as}; dmarc=${as}`));
  expect(await judge(host, ...stamp("spf=pass; dmarc=fail"), forgedPass)).toBe("DMARC");
  expect(await judge(host, ...stamp("spf=fail"), forgedPass, FROM_OUTSIDE)).toBe("SPF");
  expect(await judge(host, ...stamp("spf=none"), forgedFail, FROM_OUTSIDE)).toBeUndefined();
});

it.each([
  ["in the server's own name", [LMTP, FROM_OUTSIDE, results("mail.club.example; dmarc=fail")]],
  ["above a Received of the sender's", [LMTP, FROM_OUTSIDE, results("mail.club.example; dmarc=fail"), FROM_OUTSIDE]],
  ["laid out as Gmail's", [LMTP, FROM_OUTSIDE, ...PROVIDERS.Gmail.stamp("dmarc=fail")]],
  ["from a user of the machine", [LMTP, "Received: by club (Postfix)", results("club; dmarc=fail"), FROM_OUTSIDE]],
  ["that passed through no server", [results("mail.club.example; dmarc=fail")]],
  [
    "whose sender's greeting reads like a local delivery",
    ["Received: from a (by b with LMTP) by club with ESMTP", results("club; dmarc=fail"), FROM_OUTSIDE],
  ],
])("on a server that adds no results, ignores a header %s", async (_, lines) => {
  expect(await judge("mail.club.example", ...lines)).toBeUndefined();
});

it("ignores another server's results on a mail that Gmail did not stamp", async () => {
  expect(await judge("imap.gmail.com", results("out.example; dmarc=fail"))).toBeUndefined();
});

it.each([
  ["dkim=fail (body hash did not verify); spf=pass", undefined],
  ["dkim=fail; spf=fail", "SPF"],
  ["dkim=fail; dkim=pass; spf=fail", undefined],
  ["spf=softfail; dmarc=temperror", undefined],
  ["SPF = Fail", "SPF"],
  ["spf=fail (said (twice); dkim=pass \\) ; dmarc=pass)", "SPF"],
  ['spf=fail smtp.mailfrom="a;dmarc=pass"@out.example', "SPF"],
  ["arc=pass header.dmarc=fail", undefined],
])("judges %j to have failed %s", async (found, failed) => {
  expect(await judge("imap.gmail.com", ...PROVIDERS.Gmail.stamp(found))).toBe(failed);
});
