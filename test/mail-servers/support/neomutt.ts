import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, mkdtemp, writeFile } from "node:fs/promises";
import { expect } from "vitest";

/** Opens a letter in NeoMutt, presses "reply", types above the quotation and sends it through Postfix. */
export async function replyInNeomutt({ folder, smtpPort }, letter, typed) {
  const home = await mkdtemp(`${folder}/neomutt-`);
  await Promise.all(["cur", "new", "tmp"].map((name) => mkdir(`${home}/inbox/${name}`, { recursive: true })));
  await writeFile(`${home}/inbox/new/letter`, letter.raw);
  await writeFile(`${home}/typed`, `${typed}\n\n`);
  await writeFile(`${home}/editor`, `cat ${home}/typed "$1" > ${home}/draft && cp ${home}/draft "$1"\n`);
  await writeFile(
    `${home}/rc`,
    `set from = "${letter.to}" realname = "A Player" hostname = "laptop.example"
set folder = "${home}/inbox" spoolfile = "${home}/inbox" tmpdir = "${home}" copy = no
set smtp_url = "smtp://127.0.0.1:${smtpPort}" ssl_starttls = no ssl_force_tls = no
set editor = "sh ${home}/editor" fast_reply include = yes reply_to = yes abort_unmodified = no sleep_time = 0 user_agent
push "<reply><send-message><exit>"
`,
  );
  // It replies only at a terminal, which script(1) provides.
  const child = spawn("script", ["-qec", `neomutt -n -F ${home}/rc`, "/dev/null"], {
    env: { PATH: process.env.PATH, HOME: home, TERM: "vt100", LANG: "C.UTF-8" },
    timeout: 60_000,
  });
  let screen = "";
  child.stdout.on("data", (data) => {
    screen += data;
  });
  expect((await once(child, "close"))[0], screen).toBe(0);
}
