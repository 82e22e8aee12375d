import { readFile } from "node:fs/promises";
import { expect, it } from "vitest";
import { builtCommand } from "../support/cli.ts";
import { temporaryFolder } from "../support/folders.ts";
import { clubInProcess, imapUrl, REFEREE } from "./support/club.ts";
import { freePorts, run, startDaemons } from "./support/daemons.ts";

const poisonpen = builtCommand();

/** It reaches this machine's loopback, but is not spelt as loopback, so the server takes it for another host. */
const ELSEWHERE = "0.0.0.0";

async function refusal(imap) {
  const mail = ["--smtp", "smtp://127.0.0.1:1", "--from", REFEREE, "--imap", imap];
  const { exit, out, err } = await poisonpen.run("serve", "--port", "0", "--data", await temporaryFolder(), ...mail);
  expect([exit, out]).toEqual([1, ""]);
  return err;
}

const loginsAt = async ({ folder }) =>
  (await readFile(`${folder}/dovecot.log`, "utf8")).match(/user=<referee>.*/g) ?? [];

it("says what is wrong with the password, the folder or the scheme, and does not start", async () => {
  const daemons = await startDaemons();
  const wrongPassword = await refusal(imapUrl(daemons, { password: "hunter2" }));
  expect(wrongPassword).toContain("refused the user name or password");
  expect(wrongPassword).not.toContain("hunter2");
  expect(await refusal(`${imapUrl(daemons)}/My%20games`)).toContain('has no folder "My games"');
  expect(await refusal(imapUrl(daemons).replace("imap:", "imaps:"))).toContain("does not speak TLS on that port");
});

it("sends no password to another host that has no STARTTLS", async () => {
  const daemons = await startDaemons();
  expect(await refusal(imapUrl(daemons, { host: ELSEWHERE }))).toContain("does not offer STARTTLS");
  expect(await loginsAt(daemons)).toEqual([]);
});

it("signs in under TLS of either kind, and only past a certificate that it trusts or was told to accept", async () => {
  const [folder, [tlsPort]] = [await temporaryFolder(), await freePorts(1)];
  const files = ["-keyout", `${folder}/key`, "-out", `${folder}/cert`];
  await run("openssl", ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=mail.club.example", ...files]);
  const daemons = await startDaemons({
    dovecot: `ssl = yes
ssl_cert = <${folder}/cert
ssl_key = <${folder}/key
service imap-login {
  inet_listener imaps {
    port = ${tlsPort}
  }
}`,
  });
  const startTls = imapUrl(daemons, { host: ELSEWHERE });
  const urls = [startTls, imapUrl({ imapPort: tlsPort }, { host: ELSEWHERE }).replace("imap:", "imaps:")];
  for (const url of urls) expect(await refusal(url)).toContain("has a certificate that is not trusted");
  expect(await loginsAt(daemons)).toEqual([]);

  for (const url of urls) await clubInProcess(daemons, { imap: `${url}?tls.rejectUnauthorized=false` });
  await expect.poll(() => loginsAt(daemons)).toEqual(urls.map(() => expect.stringContaining(", TLS,")));
});

it("starts while the mailbox is out of reach, says why once, and says when it is back", async () => {
  const daemons = await startDaemons();
  await daemons.killDovecot();
  const club = await clubInProcess(daemons);
  await expect.poll(() => club.logged).toMatchObject([{ level: "error", cause: expect.stringContaining("refuses") }]);
  await daemons.restartDovecot();
  await expect.poll(() => club.logged.map(({ event }) => event)).toEqual(["mailbox not read", "mailbox read again"]);
});
