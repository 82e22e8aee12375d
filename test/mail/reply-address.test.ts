import { expect, it } from "vitest";
import { DAY } from "../../functions/lib/time.ts";
import { findReplyToken, isRefereeAddress, refereeAddress, replyAddress } from "../../functions/mail/reply-address.ts";
import { MAX_MAILBOX_NAME } from "../../functions/mail/reply-alias.ts";
import { sharedServer } from "../support/server.ts";

const server = sharedServer();

const [MATCH, PLAYER] = ["0123456789abcdef0123", "fedcba9876543210fedcba98"];
const TOKENS = [
  { match: MATCH, seat: 11, prompt: 999_999_999 },
  { tournament: MATCH, player: PLAYER },
  { player: PLAYER, proposal: "0badcafe" },
];

function withMailbox(address = "referee@club.example", daysLater = 0) {
  const { context } = server.running();
  const now = () => context.now() + daysLater * DAY;
  return { ...context, replyDomain: undefined, mailbox: { address, readTo: now }, now };
}

it.each([
  ["referee@club.example", /^referee\+\w+@club\.example$/],
  ["ann+games@club.example", /^ann\+games\.\w+@club\.example$/],
  [`${"a".repeat(MAX_MAILBOX_NAME)}@club.example`, /^a+\+\w+@club\.example$/],
])("makes every kind of token a plus address of %s, which survives a change of case", async (from, form) => {
  const context = withMailbox(from);
  for (const token of TOKENS) {
    const address = await replyAddress(context, token);
    expect(address).toMatch(form);
    expect(address.indexOf("@")).toBeLessThanOrEqual(64);
    expect(await findReplyToken(context, `To: <${address.toUpperCase()}>`)).toEqual(token);
    expect(isRefereeAddress(context, address)).toBe(false);
  }
  expect([refereeAddress(context), isRefereeAddress(context, from)]).toEqual([from, true]);
});

it("refuses an address with one character changed, and finds a good one after it", async () => {
  const context = withMailbox();
  const address = await replyAddress(context, TOKENS[0]);
  const wrong = address.replace(/.@/, (end) => (end === "0@" ? "1@" : "0@"));
  expect(await findReplyToken(context, wrong)).toBeUndefined();
  expect(await findReplyToken(context, `${wrong} ${address}`)).toEqual(TOKENS[0]);
});

it("still knows addresses of the long form, and those of a former sender", async () => {
  const earlier = [server.running().context, withMailbox("old@club.example")];
  for (const context of earlier)
    expect(await findReplyToken(withMailbox(), await replyAddress(context, TOKENS[1]))).toEqual(TOKENS[1]);
});

it("keeps an address for two years from the last letter that had it", async () => {
  const token = { match: MATCH, seat: 0, prompt: 1 };
  const after = (days) => withMailbox(undefined, days);
  const address = await replyAddress(after(0), token);
  expect(await replyAddress(after(700), token)).toBe(address);
  expect(await findReplyToken(after(1400), address)).toEqual(token);
  expect(await findReplyToken(after(1431), address)).toBeUndefined();
});

it("stores nothing that shows the address or what it stands for", async () => {
  const [, tag] = /\+(\w+)/.exec(await replyAddress(withMailbox(), TOKENS[1]));
  const values = (await server.dump("directory")).flatMap(Object.values);
  const stored = values.map(({ S, B }) => S ?? Buffer.from(B ?? []).toString("latin1")).join();
  expect(stored).toContain("reply-alias/");
  for (const secret of [tag, MATCH, PLAYER]) expect(stored).not.toContain(secret);
});

it("stores nothing on a server with a reply domain, and invites no reply on one with neither", async () => {
  const { context } = server.running();
  const token = { match: MATCH, seat: 1, prompt: 2 };
  const aliases = async () => (await server.dump("directory")).filter(({ id }) => id.S.startsWith("reply-alias/"));
  const before = await aliases();
  expect(await replyAddress(context, token)).toMatch(new RegExp(`^${MATCH}\\.1\\.2\\.`));
  expect(await replyAddress({ ...context, replyDomain: undefined }, token)).toBeUndefined();
  expect(await aliases()).toEqual(before);
});
