// Loads a Lambda bundle, and calls its handler with each event that the parent sends.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const { handler } = await import(pathToFileURL(process.argv[2]).href);
const duties = {
  cpu: () => process.cpuUsage(),
  memory: () => peakKilobytes() / 1024,
  invoke: ({ event }) => handler(event),
};

// On Linux `maxRSS` starts from the size of the process that forked this one.
function peakKilobytes() {
  if (process.platform !== "linux") return process.resourceUsage().maxRSS;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))[1]);
}

process.on("message", async (message) => process.send(await duties[message.do](message)));
process.on("disconnect", () => process.exit());
process.send({});
