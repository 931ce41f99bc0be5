/**
 * `pnpm api` rewrites each package's API reports. With `--check` it only compares them. Either way
 * it fails for a public member without a doc comment, and for a type that is used but not exported.
 */
import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import {
  Extractor,
  ExtractorConfig,
  ExtractorLogLevel,
  type ExtractorMessage,
  type IConfigFile,
} from "@microsoft/api-extractor";
import { ROOT } from "./paths.js";

const AS_ERROR = { logLevel: ExtractorLogLevel.Error };

function configFor(folder: string, subpath: string, script: string): IConfigFile {
  const mainEntryPointFilePath = path.join(folder, script.replace(/\.js$/, ".d.ts"));
  return {
    projectFolder: folder,
    mainEntryPointFilePath,
    newlineKind: "lf",
    compiler: {
      overrideTsconfig: {
        compilerOptions: {
          module: "NodeNext",
          lib: ["ES2023", "WebWorker"],
          types: [],
          skipLibCheck: true,
        },
        files: [mainEntryPointFilePath],
      },
    },
    apiReport: {
      enabled: true,
      reportFileName: subpath === "." ? "index" : path.basename(subpath),
      reportFolder: path.join(folder, "api"),
      reportTempFolder: path.join(folder, ".reports", "api"),
    },
    messages: {
      extractorMessageReporting: { "ae-forgotten-export": AS_ERROR, "ae-undocumented": AS_ERROR },
    },
  };
}

/** A second entry point may use what the package's first one exports. */
function isInMainReport(folder: string, { messageId, text }: ExtractorMessage): boolean {
  const name = messageId === "ae-forgotten-export" ? /"(\w+)"/.exec(text)?.[1] : undefined;
  if (name === undefined) return false;
  const report = readFileSync(path.join(folder, "api", "index.api.md"), "utf8");
  return new RegExp(`^export [a-z ]+ ${name}\\b`, "m").test(report);
}

function reportOn(folder: string, subpath: string, script: string): boolean {
  mkdirSync(path.join(folder, "api"), { recursive: true });
  const config = ExtractorConfig.prepare({
    configObject: configFor(folder, subpath, script),
    configObjectFullPath: undefined,
    packageJsonFullPath: path.join(folder, "package.json"),
  });
  const { succeeded } = Extractor.invoke(config, {
    localBuild: !process.argv.includes("--check"),
    printApiReportDiff: true,
    messageCallback(message) {
      if (isInMainReport(folder, message)) message.logLevel = ExtractorLogLevel.None;
    },
  });
  return succeeded;
}

for (const name of readdirSync(path.join(ROOT, "packages"))) {
  const folder = path.join(ROOT, "packages", name);
  const manifest = JSON.parse(readFileSync(path.join(folder, "package.json"), "utf8")) as {
    exports: Record<string, string>;
  };
  for (const [subpath, script] of Object.entries(manifest.exports)) {
    if (subpath === "./internal") continue;
    if (!reportOn(folder, subpath, script)) process.exitCode = 1;
  }
}
