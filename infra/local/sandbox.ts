import { createHash } from "node:crypto";
import { appendFile, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Mail, Mailer } from "../../functions/mail/letter.ts";
import { hasCode } from "../common/cli-error.ts";
import { type DataFolder, PRIVATE_FILE } from "./database/data-folder.ts";
import { moveIntoPlace } from "./database/disk.ts";

export interface Received extends Omit<Mail, "replyTo"> {
  from: string;
  replyTo: string | null;
}

/** Fakes for a development server: a mailbox, a clock that can be advanced and a seed that can be chosen. */
export interface Sandbox {
  send: Mailer;
  mailTo(address?: string): Received[];
  /** How far the clock has been moved on. */
  offset(): number;
  advance(span: number): Promise<void>;
  chooseSeed(text: string): void;
  takeSeed(): Buffer | undefined;
}

export const SANDBOX_DOMAIN = "poisonpen.localhost";

const FROM = `referee@${SANDBOX_DOMAIN}`;
const BINDING = { owner: "sandbox", field: "mail" };

export async function openSandbox({ path, keys }: DataFolder): Promise<Sandbox> {
  const [mailFile, clockFile] = [join(path, "sandbox-mail"), join(path, "sandbox-clock")];
  // A line that a kill cut short is passed over. Its mail was never recorded as sent, so it will come again.
  const lines = (await readIfThere(mailFile)).split("\n").filter(Boolean);
  const opened = await Promise.allSettled(
    lines.map((line) => keys.unseal<Received>(BINDING, Buffer.from(line, "base64"))),
  );
  const mailbox = opened.flatMap((each) => (each.status === "fulfilled" ? [each.value] : []));
  let offset = Number(await readIfThere(clockFile));
  let saved = Promise.resolve();
  let seed: Buffer | undefined;

  return {
    async send(mail) {
      const received = { ...mail, from: FROM, replyTo: mail.replyTo ?? null };
      // Sealed like the tables, since mail holds the same secrets.
      await appendFile(mailFile, `\n${Buffer.from(keys.seal(BINDING, received)).toString("base64")}`, PRIVATE_FILE);
      mailbox.push(received);
    },
    mailTo: (address) => mailbox.filter(({ to }) => address === undefined || to === address),

    offset: () => offset,
    advance(span) {
      offset += span;
      const save = async (): Promise<void> => {
        await writeFile(`${clockFile}.new`, `${offset}`, { ...PRIVATE_FILE, flush: true });
        await moveIntoPlace(`${clockFile}.new`, clockFile);
      };
      if (span > 0) saved = saved.then(save, save);
      return saved;
    },

    chooseSeed(text) {
      seed = createHash("sha256").update(text).digest();
    },
    takeSeed() {
      const chosen = seed;
      seed = undefined;
      return chosen;
    },
  };
}

function readIfThere(file: string): Promise<string> {
  return readFile(file, "utf8").catch((error) => {
    if (!hasCode(error, "ENOENT")) throw error;
    return "";
  });
}
