import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { OUTSIDE_CASES } from "../paths.js";

export const casePath = (...parts) => path.join(OUTSIDE_CASES, ...parts);
export const readCase = (...parts) => readFileSync(casePath(...parts), "utf8");
export const listCases = (folder, pattern) =>
  readdirSync(casePath(folder)).filter((name) => pattern.test(name));

export function run(bin, args, input = "") {
  return spawnSync(process.execPath, [bin, ...args], { input, encoding: "utf8" });
}
