import { openCourier } from "../../functions/mail/deliver.ts";
import { post } from "../../functions/notices/outbox.ts";
import { HOUR } from "../../functions/time.ts";
import { sharedServer } from "../support/server.ts";

export const FROM = "referee@club.example";
export const BLANK = { to: "guest@example.org", subject: "", text: "", html: "", headers: {} };

/** A server for one test file, on which mailers can be tried. */
export function sendingServer() {
  let now = Date.UTC(2030, 0, 7);
  const server = sharedServer({}, { now: () => now });

  /** Posts news for a new player, and has a courier with this mailer try it. */
  async function sendWith(mailer) {
    const { office, workers } = server.running();
    await workers.stop();
    const player = await server.signIn();
    const courier = openCourier(office, mailer);
    await post(office, { kind: "NEWS", id: "news", player: player.id, subject: "News", paragraphs: [] });
    await courier.sweep();
    return { player, courier };
  }

  /** Whether the mail comes up again, and what its reader is shown. */
  async function fateWith(mailer) {
    const { player } = await sendWith(mailer);
    wait(HOUR);
    const retried = (await openCourier(server.running().office, async () => {}).sweep()) > 0;
    return [retried ? "retried" : "dropped", (await player.call("notifications")).mailStatus];
  }

  function wait(time) {
    now += time;
  }

  return { server, sendWith, fateWith, wait };
}
