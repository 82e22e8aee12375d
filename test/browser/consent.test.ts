import { expect, it } from "vitest";
import { mailedCode, newApp, works } from "../oauth/support.ts";
import { auditPage, MARKUP, press, sees, sharedSite } from "./support.ts";

const site = sharedSite();

async function consent(page, name) {
  const email = site.newAddress();
  await auditPage(page, `${name}-question`);
  await page.getByLabel("Your address").fill(email);
  await page.keyboard.press("Enter");
  await page.getByLabel("The name").fill("Newcomer");
  await page.getByLabel("The 8 digits").fill(await mailedCode(site, email));
  await auditPage(page, `${name}-code`);
  await press(page, "Allow");
}

it("takes a newcomer through the consent page in Chromium, and back to the app", async () => {
  const redirect_uri = `${site.url()}/health`;
  const app = await newApp(site, { name: MARKUP, website: "https://app.example", redirectUris: [redirect_uri] });
  const flow = await app.begin({ redirect_uri });
  const page = await site.open(flow.url);
  await consent(page, "consent");
  await page.waitForURL(`${redirect_uri}?*`);
  const { access_token } = await app.exchange({ ...flow, answer: flow.read(page.url()) });
  expect((await site.caller(access_token).call("me")).name).toBe("Newcomer");
});

it("connects a device in Chromium", async () => {
  const app = await newApp(site, { name: "W".repeat(60) });
  const codes = await app.startDevice("play organise notifications");
  const page = await site.open(codes.verification_uri_complete);
  await press(page, "Continue");
  await sees(page, codes.user_code);
  await consent(page, "device");
  await sees(page, "is connected");
  expect(await works(site, await app.poll(codes))).toBe(true);
});
