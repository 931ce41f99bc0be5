// Installs and builds when needed, with nothing but Node and npm. It is plain JavaScript because it
// runs before there is a compiler.
//
//   setup.js build              install and build
//   setup.js task NAME          install, then run a turbo task
//   setup.js start BIN ARGS...  install, build what one of the root package's bins needs, and run it
//   setup.js pack DIR           install and build, then write each package's tarball into DIR
//   setup.js prepare            what an install from git runs: the same as build
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const STAMPS = path.join(ROOT, "node_modules", ".setup");
const LOCK = path.join(ROOT, ".turbo", "setup.lock");
const GENERATED = new Set(["node_modules", "dist", ".turbo", ".reports"]);
const STDOUT = 1;
const STDERR = 2;

/** @type {{ packageManager: string, bin: Record<string, string> }} */
const manifest = JSON.parse(fs.readFileSync(path.join(ROOT, "package.json"), "utf8"));

// A global or production install of this package must not make the workspace's own install one too.
const INHERITED_MODE = /^npm_config_(global|location|omit|production|only|install_links|dry_run)$/i;
const ENV = {
  ...Object.fromEntries(Object.entries(process.env).filter(([key]) => !INHERITED_MODE.test(key))),
  // `npm --silent` would otherwise hide why an install failed.
  npm_config_loglevel: "warn",
  TURBO_TELEMETRY_DISABLED: "1",
};

/**
 * @param {string} message
 * @param {number} status
 * @returns {never}
 */
function fail(message, status = 2) {
  console.error(`games: ${message}`);
  process.exit(status);
}

/**
 * turbo needs pnpm on PATH, which `npm exec` arranges and corepack does not.
 * @param {string} command fixed words only: a shell reads them, as npm is a .cmd file on Windows
 * @param {number} output
 * @param {Record<string, string>} env
 * @returns {void}
 */
function pnpm(command, output, env = {}) {
  const { status } = spawnSync(
    `npm exec --loglevel=error --yes --prefer-offline --package=${manifest.packageManager} -- pnpm ${command}`,
    {
      cwd: ROOT,
      shell: true,
      // No stdin: it may hold the script that the judge is about to read.
      stdio: ["ignore", output, STDERR],
      env: { ...ENV, ...env },
    },
  );
  if (status !== 0) {
    fail(`"pnpm ${command}" failed; its messages are above`, output === STDOUT ? 1 : 2);
  }
}

/**
 * Changes whenever a file under one of the paths does.
 * @param {string[]} paths
 * @returns {string}
 */
function fingerprint(paths) {
  const hash = createHash("sha256").update(ROOT);
  const pending = paths.map((entry) => path.join(ROOT, entry));
  for (const file of pending) {
    const stats = fs.statSync(file, { throwIfNoEntry: false });
    if (stats?.isDirectory()) {
      const children = fs.readdirSync(file).filter((name) => !GENERATED.has(name));
      pending.push(...children.map((name) => path.join(file, name)));
    } else {
      hash.update(`${file} ${stats?.size} ${stats?.mtimeMs}\n`);
    }
  }
  return hash.digest("hex");
}

/**
 * @param {number} pid
 * @returns {boolean}
 */
function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/**
 * Two commands started together on a fresh clone must not install over each other.
 * @returns {Promise<void>}
 */
async function takeLock() {
  fs.mkdirSync(path.dirname(LOCK), { recursive: true });
  while (true) {
    try {
      fs.writeFileSync(LOCK, String(process.pid), { flag: "wx" });
      return;
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EEXIST") throw error;
    }
    await sleep(300);
    const holder = Number(readIfPresent(LOCK));
    if (!holder || !isRunning(holder)) fs.rmSync(LOCK, { force: true });
  }
}

/**
 * @param {string} file
 * @returns {string | undefined}
 */
function readIfPresent(file) {
  return fs.existsSync(file) ? fs.readFileSync(file, "utf8") : undefined;
}

/**
 * Runs a pnpm command unless it has already succeeded on these very files.
 * @param {string} name
 * @param {string[]} paths
 * @param {string} command
 * @param {string[]} products files that the command must leave
 * @returns {Promise<void>}
 */
async function whenStale(name, paths, command, products) {
  const stamp = path.join(STAMPS, name);
  if (readIfPresent(stamp) === fingerprint(paths)) return;
  await takeLock();
  if (readIfPresent(stamp) !== fingerprint(paths)) {
    pnpm(command, STDERR);
    const missing = products.find((file) => !fs.existsSync(path.join(ROOT, file)));
    if (missing) fail(`"pnpm ${command}" reported no fault, but did not write ${missing}`);
    fs.mkdirSync(STAMPS, { recursive: true });
    fs.writeFileSync(stamp, fingerprint(paths));
  }
  fs.rmSync(LOCK, { force: true });
}

/**
 * @param {string} name
 * @returns {string} its path from the root, such as `apps/judge/dist/games-judge.cjs`
 */
function binOf(name) {
  return manifest.bin[name] ?? fail(`there is no command ${name}`);
}

const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
// The range of `engines`. It is narrower than the packages' own, because the build's tools ask for it.
const isSupported = (major === 20 && minor >= 19) || (major === 22 && minor >= 13) || major >= 24;
if (!isSupported) {
  fail(`Node 20.19+, 22.13+ or 24+ is needed, and this is ${process.versions.node}`);
}

const [action, name = "", ...args] = process.argv.slice(2);
// `pnpm install` runs prepare too, and its users expect to build for themselves.
if (action === "prepare" && /pnpm[^\\/]*$/.test(process.env.npm_execpath ?? "")) process.exit();
if (action === "pack" && name === "") fail("name a folder: npm run release:pack -- DIR");
try {
  await whenStale(
    "installed",
    ["pnpm-lock.yaml"],
    "install --frozen-lockfile --ignore-scripts --prod=false --config.confirmModulesPurge=false",
    ["node_modules/turbo"],
  );
  if (action === "task") {
    // The quick tests often wait for a terminal or a timer, so more of them can run than there are cores.
    const concurrency = name === "test" ? "150%" : "100%";
    pnpm(
      `exec turbo run ${name} --continue=dependencies-successful --concurrency=${concurrency}`,
      STDOUT,
    );
  } else {
    const sources = ["packages", "apps", "tools/bundle.js", "tsconfig.base.json", "pnpm-lock.yaml"];
    // The judge's users should not wait for the games and the site to be built.
    const bins = action === "start" ? [binOf(name)] : Object.values(manifest.bin);
    const filters = bins.map((bin) => `--filter=./${path.posix.dirname(path.posix.dirname(bin))}`);
    // The judge is bundled from the grader's source, so nothing else would build that package.
    if (action !== "start") filters.push("--filter=./packages/grader");
    const stamp = action === "start" ? `built-${name}` : "built";
    if (action === "build") fs.rmSync(path.join(STAMPS, stamp), { force: true });
    await whenStale(
      stamp,
      [...sources, ...bins],
      `exec turbo run build ${filters.join(" ")}`,
      bins,
    );
  }
} catch (error) {
  fail(`cannot set up in ${ROOT}: ${error instanceof Error ? error.message : String(error)}`);
}

if (action === "pack") {
  // Unlike npm's, pnpm's pack resolves `workspace:` and `catalog:` versions. The folder goes by the
  // environment, where no shell reads it.
  const folder = path.resolve(process.env.INIT_CWD ?? ".", name);
  pnpm('--filter "./packages/*" --filter ./apps/cli --filter ./apps/judge pack', STDERR, {
    npm_config_pack_destination: folder,
  });
}

if (action === "start") {
  const bin = path.join(ROOT, binOf(name));
  // npm has moved to the package's folder, but the user's paths start where they stand.
  process.chdir(process.env.INIT_CWD ?? ".");
  process.argv = [process.execPath, bin, ...args];
  await import(pathToFileURL(bin).href);
}
