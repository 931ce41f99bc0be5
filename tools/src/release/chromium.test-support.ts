import { spawnSync } from "node:child_process";
import { chromium, firefox } from "playwright-core";

const pathOf = (...names) =>
  spawnSync("sh", ["-c", names.map((name) => `command -v ${name}`).join(" || ")], {
    encoding: "utf8",
  }).stdout.trim();

const chromiumOptions = (...args) => ({
  executablePath: process.env.CHROMIUM ?? pathOf("chromium", "google-chrome"),
  args: ["--disable-quic", ...args],
});

export const launchChromium = (...args) => chromium.launch(chromiumOptions(...args));

/** A browser that keeps its storage in this folder, as a person's does. */
export const launchProfile = (folder) =>
  chromium.launchPersistentContext(folder, chromiumOptions());

/** The machine's own Firefox, driven through WebDriver BiDi. */
export const launchFirefox = () =>
  firefox.launch({
    channel: "moz-firefox",
    executablePath: process.env.FIREFOX ?? pathOf("firefox-esr", "firefox"),
  });
