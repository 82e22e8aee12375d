import iconv from "iconv-lite";
import { expect, it } from "vitest";
import { decodeText } from "../../functions/lib/decode-text.ts";

const ROSTERS = [
  "Name,Email\r\nZoë O’Neil,zoe@example.org\r\n",
  "rene@example.org;René",
  "Søren Kierkegård\ts@example.org\nÞór Guðmundsson\tt@example.org\nJoão Conceição\tj@example.org",
  `${"Ann,ann@example.org\n".repeat(20_000)}Jürgen,j@example.org`,
];

it.each([
  ["utf-8", false],
  ["utf-8", true],
  ["utf-16le", true],
  ["utf-16le", false],
  ["utf-16be", true],
  ["utf-16be", false],
  ["windows-1252", false],
])("reads %s, with a byte-order mark: %s", (encoding, addBOM) => {
  for (const text of ROSTERS) expect(decodeText(iconv.encode(text, encoding, { addBOM }))).toBe(text);
});

it("reads UTF-8 that begins like the signature of a binary file", () => {
  expect(decodeText(Buffer.from("OTTO MÜLLER,otto@example.org"))).toBe("OTTO MÜLLER,otto@example.org");
});

it("reads a file in the charset that was declared", () => {
  expect(decodeText(iconv.encode("Łukasz", "windows-1250"), "windows-1250")).toBe("Łukasz");
});

it("refuses a charset that is unknown or untrue, rather than garble a name", () => {
  expect(() => decodeText(Buffer.from("Ann"), "klingon")).toThrow('The charset "klingon" is unknown.');
  expect(() => decodeText(Buffer.from("Zoë,z", "latin1"), "utf-8")).toThrow("The file is not text in utf-8.");
});
