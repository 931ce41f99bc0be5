/** `pnpm api` rewrites each package's API reports. With `--check` it only compares them. */
import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { Extractor, ExtractorConfig, type IConfigFile } from "@microsoft/api-extractor";
import { ROOT } from "./paths.js";

function reportOn(folder: string, subpath: string, script: string): boolean {
  const packageJsonFullPath = path.join(folder, "package.json");
  const mainEntryPointFilePath = path.join(folder, script.replace(/\.js$/, ".d.ts"));
  const reportFolder = path.join(folder, "api");
  mkdirSync(reportFolder, { recursive: true });
  const configObject: IConfigFile = {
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
      reportFolder,
      reportTempFolder: path.join(folder, ".reports", "api"),
      // The games inherit their methods from base classes that are not exported.
      includeForgottenExports: true,
    },
  };
  const config = ExtractorConfig.prepare({
    configObject,
    configObjectFullPath: undefined,
    packageJsonFullPath,
  });
  return Extractor.invoke(config, {
    localBuild: !process.argv.includes("--check"),
    printApiReportDiff: true,
  }).succeeded;
}

for (const name of readdirSync(path.join(ROOT, "packages"))) {
  const folder = path.join(ROOT, "packages", name);
  const manifest = JSON.parse(readFileSync(path.join(folder, "package.json"), "utf8")) as {
    exports: Record<string, string>;
  };
  for (const [subpath, script] of Object.entries(manifest.exports)) {
    if (!reportOn(folder, subpath, script)) process.exitCode = 1;
  }
}
