import { expect, it, onTestFinished } from "vitest";
import { http } from "../support/apis.ts";
import { withServer } from "../support/server.ts";
import { openSmtp } from "../support/smtp.ts";

it("sends text and HTML through an SMTP server, waits out its failures, and has no sandbox", async () => {
  const smtp = await openSmtp();
  onTestFinished(smtp.close);
  let now = Date.UTC(2030, 0, 7);

  await withServer({ smtp: smtp.setting, publicUrl: "https://club.example" }, { now: () => now }, async (server) => {
    const email = "host@example.org";
    await server.caller().call("requestSignIn", { email });
    await server.settle();
    const code = smtp.received[0].subject.slice(0, 8);
    const { token } = await server.caller().call("createSession", { email, code, name: "Zoë 探偵" });

    smtp.down = true;
    const { id } = await server
      .caller(token)
      .call("createMatch", { game: "berwick", opponents: [{ email: "guest@example.org" }] });
    await server.settle();
    smtp.down = false;
    now += 60_000;
    await server.settle();

    expect(smtp.received.slice(1)).toMatchObject([
      {
        recipients: ["guest@example.org"],
        from: { address: "referee@club.example" },
        subject: expect.stringContaining("Zoë 探偵's table"),
        references: `<match.${id}@poisonpen.invalid>`,
        text: expect.stringContaining(`https://club.example/#/matches/${id}`),
        html: expect.stringContaining(">Zoë 探偵 invites you"),
      },
    ]);
    expect((await http(`${server.url()}/dev/mail`)).status).toBe(404);
  });
});
