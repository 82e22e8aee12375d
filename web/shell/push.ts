import { api, asProblem, Problem } from "./api.ts";
import { readStored, useStored, writeStored } from "./local-storage.ts";

/** The storage key of the id of this browser's push endpoint. */
const ENDPOINT_KEY = "push-endpoint";
const WORKER = "service-worker.js";

/** Not in every browser, nor in TypeScript's types. What the policy makes is taken wherever a URL's text is. */
declare const trustedTypes:
  | { createPolicy(name: string, rules: { createScriptURL(): string }): { createScriptURL(input: ""): string } }
  | undefined;

/** The one policy that the page may make. It can name no script but the worker. */
const WORKER_URL =
  typeof trustedTypes === "undefined"
    ? WORKER
    : trustedTypes.createPolicy("service-worker", { createScriptURL: () => WORKER }).createScriptURL("");

export function canPush(): boolean {
  return "serviceWorker" in navigator && "PushManager" in window;
}

export function usePushEndpoint(): string | null {
  return useStored<string | null>(ENDPOINT_KEY, null)[0];
}

export async function startPush(applicationServerKey: string): Promise<void> {
  if ((await Notification.requestPermission()) !== "granted") {
    throw new Problem(
      "PUSH",
      "This browser has not been allowed to show notices. Allow them in its settings for this site.",
    );
  }
  const { endpoint, keys: { p256dh = "", auth = "" } = {} } = await subscribe(applicationServerKey).catch((error) => {
    throw new Problem("PUSH", `This browser could not subscribe: ${error.message}`);
  });
  const label = `Browser, since ${new Date().toLocaleDateString("en-GB", { dateStyle: "medium" })}`;
  const { id } = await api("createEndpoint", { url: endpoint, keys: { p256dh, auth }, label });
  writeStored(ENDPOINT_KEY, id);
}

export async function stopPush(): Promise<void> {
  const id = readStored<string>(ENDPOINT_KEY);
  if (!id) return;
  await api("deleteEndpoint", { id }).catch((error) => {
    // The endpoint or the session is already gone. Unsubscribing below still stops the pushes.
    if (!["NOT_FOUND", "UNAUTHENTICATED"].includes(asProblem(error).code)) throw error;
  });
  await unsubscribe();
}

export async function unsubscribe(): Promise<void> {
  writeStored(ENDPOINT_KEY, undefined);
  const registration = canPush() ? await navigator.serviceWorker.getRegistration() : undefined;
  await (await registration?.pushManager.getSubscription())?.unsubscribe();
}

async function subscribe(applicationServerKey: string): Promise<PushSubscriptionJSON> {
  // An earlier subscription may be another player's, or under a key that the server no longer has.
  await unsubscribe();
  await navigator.serviceWorker.register(WORKER_URL);
  const { pushManager } = await navigator.serviceWorker.ready;
  return (await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey })).toJSON();
}
