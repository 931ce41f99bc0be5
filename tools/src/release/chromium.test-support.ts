import { spawnSync } from "node:child_process";
import { chromium } from "playwright-core";

export function launchChromium() {
  const found = spawnSync("sh", ["-c", "command -v chromium || command -v google-chrome"], {
    encoding: "utf8",
  }).stdout.trim();
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? found,
    args: ["--disable-quic"],
  });
}
