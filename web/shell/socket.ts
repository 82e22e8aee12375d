import { createSocket } from "../../client/socket.ts";
import { currentSession } from "./session.ts";

/** Long enough to go from one screen to the next on the same socket. */
const LINGER_SECONDS = 10;
const HIDDEN_MS = 60_000;

/** The page's one socket. It is open only while a screen is following something. */
export const socket = createSocket({
  url: new URL(".", location.href).href.slice(0, -1),
  token: () => currentSession()?.token,
  lingerSeconds: LINGER_SECONDS,
});

let token = currentSession()?.token;
let suspending: ReturnType<typeof setTimeout> | undefined;

function followVisibility(): void {
  clearTimeout(suspending);
  if (document.hidden) suspending = setTimeout(socket.suspend, HIDDEN_MS);
  else socket.resume();
}

function replaceSocket(): void {
  socket.suspend();
  followVisibility();
}

followVisibility();
document.addEventListener("visibilitychange", followVisibility);
addEventListener("online", replaceSocket);
addEventListener("storage", () => {
  if (token === currentSession()?.token) return;
  token = currentSession()?.token;
  replaceSocket();
});
