import { chromium } from "playwright-core";
import { findProgram } from "./find-program.ts";

const CHROMIUM_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
];

export function launchChromium() {
  const executablePath = findProgram("Chromium", "CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]);
  return chromium.launch({ executablePath, args: CHROMIUM_FLAGS });
}
