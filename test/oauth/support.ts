import * as oauth from "oauth4webapi";
import { expect, onTestFinished } from "vitest";
import { webhookReceiver } from "../support/receivers.ts";

export const CALLBACK = "https://app.example/callback";
const PLAIN_HTTP = { [oauth.allowInsecureRequests]: true };

const unescaped = (text) => text.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));

/** A page, whose form can be sent as a browser would send it. Redirects are not followed. */
export async function open(url, form = undefined) {
  const response = await fetch(url, { redirect: "manual", ...(form && { method: "POST", body: form }) });
  const markup = await response.text();
  const inputs = [...markup.matchAll(/<input[^>]* name="(\w+)" value="([^"]*)"/g)];
  const filled = Object.fromEntries(inputs.map(([, name, value]) => [name, unescaped(value)]));
  return {
    status: response.status,
    headers: Object.fromEntries(response.headers),
    markup,
    text: unescaped(markup),
    submit: (fields = {}) => open(url, new URLSearchParams({ ...filled, ...fields })),
  };
}

export async function mailedCode(server, email) {
  return (await server.mail(email)).findLast(({ subject }) => subject.includes("sign-in")).subject.slice(0, 8);
}

export async function allow(server, page, email) {
  const asked = await page.submit({ step: "mail", email });
  return asked.submit({ step: "allow", code: await mailedCode(server, email) });
}

/** Registers an app, and drives it with oauth4webapi from the server's metadata alone. */
export async function newApp(server, overrides = {}, clientAuth = oauth.ClientSecretBasic) {
  const owner = await server.signIn();
  const { app, clientSecret } = await owner.call("registerApp", {
    name: "Casebook",
    redirectUris: [CALLBACK],
    ...overrides,
  });
  const issuer = new URL(server.url());
  const found = await oauth.discoveryRequest(issuer, { algorithm: "oauth2", ...PLAIN_HTTP });
  const as = await oauth.processDiscoveryResponse(issuer, found);
  const client = { client_id: app.id };
  const clientArgs = [as, client, clientSecret ? clientAuth(clientSecret) : oauth.None()];

  const driver = {
    id: app.id,
    owner,
    clientSecret,

    async begin(changes = {}) {
      const [verifier, state] = [oauth.generateRandomCodeVerifier(), oauth.generateRandomState()];
      const asked = {
        ...client,
        response_type: "code",
        redirect_uri: CALLBACK,
        scope: "play",
        state,
        code_challenge: await oauth.calculatePKCECodeChallenge(verifier),
        code_challenge_method: "S256",
        ...changes,
      };
      const url = `${as.authorization_endpoint}?${new URLSearchParams(asked)}`;
      const read = (location) => oauth.validateAuthResponse(as, client, new URL(location), asked.state);
      return { url, verifier, redirect: asked.redirect_uri, read };
    },
    async authorize(email, changes = {}) {
      const flow = await driver.begin(changes);
      const { status, headers } = await allow(server, await open(flow.url), email);
      expect(status).toBe(303);
      return { ...flow, location: headers.location, answer: flow.read(headers.location) };
    },
    async exchange({ answer, redirect, verifier }) {
      const response = await oauth.authorizationCodeGrantRequest(...clientArgs, answer, redirect, verifier, PLAIN_HTTP);
      return oauth.processAuthorizationCodeResponse(as, client, response);
    },
    connect: async (email, changes = {}) => driver.exchange(await driver.authorize(email, changes)),
    async refresh({ refresh_token }, additionalParameters = {}) {
      const options = { additionalParameters, ...PLAIN_HTTP };
      const response = await oauth.refreshTokenGrantRequest(...clientArgs, refresh_token, options);
      return oauth.processRefreshTokenResponse(as, client, response);
    },
    revoke: async (token) =>
      oauth.processRevocationResponse(await oauth.revocationRequest(...clientArgs, token, PLAIN_HTTP)),
    async startDevice(scope = "play") {
      const response = await oauth.deviceAuthorizationRequest(...clientArgs, { scope }, PLAIN_HTTP);
      return oauth.processDeviceAuthorizationResponse(as, client, response);
    },
    async poll({ device_code }) {
      const response = await oauth.deviceCodeGrantRequest(...clientArgs, device_code, PLAIN_HTTP);
      return oauth.processDeviceCodeResponse(as, client, response);
    },
  };
  return driver;
}

export const refused = (attempt, error, cause = "") =>
  expect(attempt).rejects.toMatchObject({ error, error_description: expect.stringContaining(cause) });

/** Whether an access token is let in. */
export async function works(server, { access_token }) {
  const { data, problem } = await server.caller(access_token).attempt("me");
  if (problem) expect(problem.code).toBe("UNAUTHENTICATED");
  return data !== undefined;
}

/** Points the app's webhook at a receiver that checks its signatures. */
export async function addAppWebhook({ id, owner }) {
  const hook = await webhookReceiver();
  onTestFinished(() => hook.close());
  hook.trust((await owner.call("setAppWebhook", { id, url: hook.url })).secret);
  return hook;
}
