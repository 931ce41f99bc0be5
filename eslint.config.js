import { builtinModules } from "node:module";
import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import tseslint from "typescript-eslint";

const GAME_PACKAGES = ["grid", "battleship", "monsters"];
const APPS = ["cli", "judge", "web"];
const TESTS = ["**/*.test.ts", "**/*.test-support.ts"];
const UPWARDS = "Imports point down only: see docs/architecture.md.";
const MACHINE = "Packages run in a browser too: let the caller pass this in.";

/** The judge's folders, lowest first. */
const JUDGE_FOLDERS = [
  "replay",
  "files",
  "model",
  "intake",
  "running",
  "languages",
  "marking",
  "problems",
  "roster",
  "reports",
  "commands",
];

/** The CLI's folders, lowest first. */
const CLI_FOLDERS = [
  "io",
  "saves",
  "net",
  "programs",
  "workers",
  "arena",
  "review",
  "uci",
  "terminal",
  "board",
  "screen",
  "play",
  "menu",
  "commands",
];

/**
 * Forbids static and dynamic imports of other layers, by package name or by relative path. `inner`
 * narrows it to one folder of the source, which also may not import the folders `above` it.
 */
function layer(folder, forbidden, { portable, inner = "", above = [] }) {
  const names = forbidden.join("|");
  const bans = [
    {
      regex: `^(@games/|(\\.\\./){2,}((packages|apps)/)?)(${names})(/|$)`,
      message: UPWARDS,
    },
  ];
  if (above.length > 0) bans.push({ regex: `^(\\.\\./)+(${above.join("|")})/`, message: UPWARDS });
  if (portable) bans.push({ regex: `^(node:|(${builtinModules.join("|")})$)`, message: MACHINE });
  return {
    files: [`${folder}/src/${inner}**`],
    ...(inner && { ignores: TESTS }),
    rules: {
      "no-restricted-imports": ["error", { patterns: bans }],
      "no-restricted-syntax": [
        "error",
        ...bans.map(({ regex, message }) => ({
          selector: `ImportExpression[source.value=/${regex.replaceAll("/", "\\x2F")}/]`,
          message,
        })),
      ],
    },
  };
}

const others = (names, own) => names.filter((name) => name !== own);

export default defineConfig(
  globalIgnores(["**/dist", "**/*.generated.ts"]),
  js.configs.recommended,
  tseslint.configs.strictTypeChecked,
  {
    languageOptions: {
      parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname },
    },
    rules: {
      // It mistakes an opponent for any game, given to one game's definition, for a forged instance.
      "@typescript-eslint/no-unsafe-class-instance-assignment": "off",
      eqeqeq: ["error", "always", { null: "ignore" }],
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-unnecessary-condition": [
        "error",
        { allowConstantLoopConditions: "only-allowed-literals" },
      ],
    },
  },
  {
    files: [...TESTS, "**/*.{js,mjs,cjs}", "packages/grid/kernel/**/*.ts"],
    extends: [tseslint.configs.disableTypeChecked],
    rules: { "@typescript-eslint/explicit-function-return-type": "off" },
  },
  {
    files: ["packages/grid/kernel/**/*.ts"],
    // AssemblyScript has true 64-bit integers.
    rules: { "no-loss-of-precision": "off" },
  },
  {
    files: ["**/*.{js,mjs,cjs}"],
    languageOptions: { globals: { console: "readonly", process: "readonly", URL: "readonly" } },
  },
  layer("packages/core", [...GAME_PACKAGES, "table", ...APPS], { portable: true }),
  GAME_PACKAGES.map((name) =>
    layer(`packages/${name}`, [...others(GAME_PACKAGES, name), "table", ...APPS], {
      portable: true,
    }),
  ),
  layer("packages/table", APPS, { portable: true }),
  APPS.map((name) => layer(`apps/${name}`, others(APPS, name), { portable: false })),
  JUDGE_FOLDERS.map((name, at) =>
    layer("apps/judge", others(APPS, "judge"), {
      inner: `${name}/`,
      above: JUDGE_FOLDERS.slice(at + 1),
    }),
  ),
  CLI_FOLDERS.map((name, at) =>
    layer("apps/cli", others(APPS, "cli"), { inner: `${name}/`, above: CLI_FOLDERS.slice(at + 1) }),
  ),
  {
    files: ["packages/*/src/**"],
    ignores: TESTS,
    rules: {
      "no-restricted-globals": [
        "error",
        ...["console", "crypto", "Date", "fetch", "performance", "process", "setTimeout"].map(
          (name) => ({ name, message: MACHINE }),
        ),
      ],
      "no-restricted-properties": [
        "error",
        { object: "Math", property: "random", message: MACHINE },
      ],
    },
  },
);
