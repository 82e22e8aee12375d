import { expect, it } from "vitest";
import { refusalText } from "../../web/shell/refusal-text.ts";

it.each([
  [
    "You have P20DT15H57M22.206S of vacation left this year, not P25D.",
    "You have 20 days, 15 hours and 57 minutes of vacation left this year, not 25 days.",
  ],
  ["clock.perTurn must be from PT1M to P30D, not P31D.", "Per turn must be from 1 minute to 30 days, not 31 days."],
  [
    "options.maxRounds: Int cannot represent non 32-bit signed integer value: 1e+30",
    "Max rounds is too large a number.",
  ],
  ['You have no pack of Suspects with the id "0a1b".', "You have no such pack of Suspects."],
  ["The draw of ROUND_ROBIN is fixed at the start.", "The draw of “Round robin” is fixed at the start."],
  ["To join it, ask a member for its teamCode.", "To join it, ask a member for its team code."],
  [
    "The limit is 200 matches a day. Try again in 10800 seconds.",
    "The limit is 200 matches a day. Try again in 3 hours.",
  ],
])("puts %j in a player's words", (detail, words) => {
  expect(refusalText("INVALID_INPUT", detail).text).toBe(words);
});

it.each([
  'No player has the handle "bigBen_P1D".',
  "annSmith@EXAMPLE.org is not on this server's allow-list.",
  "The handle bigBen is taken. Choose another.",
  "The URL has the form https://discord.com/api/webhooks/ID/TOKEN.",
  "Save it as CSV if it is a workbook, and as UTF-8 in any case.",
])("leaves what someone typed, and a format's name, as it is in %j", (detail) => {
  expect(refusalText("INVALID_INPUT", detail, ["bigBen"]).text).toBe(detail);
});

it("leaves a game's own refusal alone, and keeps prompt ids from the player", () => {
  expect(refusalText("ILLEGAL_MOVE", "Write ACCUSE, deVere.").text).toBe("Write ACCUSE, deVere.");
  expect(refusalText("STALE_PROMPT", 'Prompt "0-7" has been answered, with "ask D E".').text).not.toMatch(/0-7|D E/);
});
