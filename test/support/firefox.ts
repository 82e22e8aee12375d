import { firefox } from "playwright-core";
import { findProgram } from "./find-program.ts";

/** On top of Playwright's own, which turn off updates, telemetry and safe browsing. */
const PREFERENCES = {
  // The tests use only 127.0.0.1, so whatever else would call home finds no address and no proxy.
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.trr.mode": 5,
  "network.captive-portal-service.enabled": false,
  "app.normandy.enabled": false,
  "browser.region.network.url": "",
  "browser.region.update.enabled": false,
  "dom.push.connection.enabled": false,
  "extensions.blocklist.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "messaging-system.rsexperimentloader.enabled": false,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "toolkit.telemetry.enabled": false,
  "toolkit.telemetry.server": "",
  "toolkit.telemetry.unified": false,
  // As on a phone, and as Playwright has them in Chromium: scrollbars that take no room, and no request for an icon.
  "ui.useOverlayScrollbars": 1,
  "browser.chrome.site_icons": false,
};

/** A stock Firefox, driven through WebDriver BiDi. */
export function launchFirefox() {
  return firefox.launch({
    channel: "moz-firefox",
    executablePath: findProgram("Firefox", "FIREFOX", ["firefox-esr", "firefox"]),
    firefoxUserPrefs: PREFERENCES,
    // Without it, a release build ignores `services.settings.server`.
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
  });
}
