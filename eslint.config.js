import { builtinModules } from "node:module";
import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import { createNodeResolver, importX } from "eslint-plugin-import-x";
import tseslint from "typescript-eslint";

const GAME_PACKAGES = ["grid", "battleship", "monsters"];
const TESTS = ["**/*.test.ts", "**/*.test-support.ts"];
const UPWARDS = "Imports point down only: see docs/architecture.md.";
const MACHINE = "Packages run in a browser too: let the caller pass this in.";

/** The folders of each app's source, lowest first. */
const APP_FOLDERS = {
  judge: ["replay", "problems", "server", "commands"],
  cli: [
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
    "practice",
    "play",
    "menu",
    "commands",
  ],
  web: ["replay", "ports", "parts", "board", "game", "judge", "pages"],
};

/** The same for the grader, the one package that touches files and processes. */
const GRADER_FOLDERS = [
  "support",
  "files",
  "grammar",
  "shapes",
  "model",
  "checkers",
  "rules",
  "intake",
  "running",
  "languages",
  "problem-files",
  "references",
  "marking",
  "outputs",
  "grader",
  "test-writing",
  "reports",
  "authoring",
  "roster",
  "class-store",
  "class",
  "serving",
];

const APPS = Object.keys(APP_FOLDERS);
const NOT_FOR_THE_GRADER = [...GAME_PACKAGES, "table", ...APPS];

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
  globalIgnores(["**/dist", "**/samples", "**/.reports", "docs/api", "**/*.generated.ts"]),
  js.configs.recommended,
  tseslint.configs.strictTypeChecked,
  {
    languageOptions: {
      parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname },
    },
    rules: {
      // It mistakes an opponent for any game, given to one game's definition, for a forged instance.
      "@typescript-eslint/no-unsafe-class-instance-assignment": "off",
      curly: ["error", "multi-line"],
      "no-nested-ternary": "error",
      "no-return-assign": ["error", "always"],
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
    rules: { "@typescript-eslint/explicit-function-return-type": "off", "no-return-assign": "off" },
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
  {
    plugins: { "import-x": importX },
    settings: {
      "import-x/extensions": [".ts", ".tsx", ".js"],
      "import-x/resolver-next": [
        createNodeResolver({
          extensions: [".ts", ".js"],
          extensionAlias: { ".js": [".ts", ".tsx", ".js"] },
        }),
      ],
      // Other packages are reached through their builds, and the layers keep those apart.
      "import-x/ignore": ["node_modules", "dist"],
    },
    rules: { "import-x/no-cycle": ["error", { ignoreExternal: true }] },
  },
  layer("packages/core", [...GAME_PACKAGES, "table", "grader", ...APPS], { portable: true }),
  GAME_PACKAGES.map((name) =>
    layer(`packages/${name}`, [...others(GAME_PACKAGES, name), "table", "grader", ...APPS], {
      portable: true,
    }),
  ),
  layer("packages/table", ["grader", ...APPS], { portable: true }),
  layer("packages/grader", NOT_FOR_THE_GRADER, { portable: false }),
  GRADER_FOLDERS.map((name, at) =>
    layer("packages/grader", NOT_FOR_THE_GRADER, {
      inner: `${name}/`,
      above: GRADER_FOLDERS.slice(at + 1),
    }),
  ),
  APPS.map((name) => layer(`apps/${name}`, others(APPS, name), { portable: false })),
  Object.entries(APP_FOLDERS).map(([app, folders]) =>
    folders.map((name, at) =>
      layer(`apps/${app}`, others(APPS, app), { inner: `${name}/`, above: folders.slice(at + 1) }),
    ),
  ),
  {
    files: ["packages/grader/src/**"],
    ignores: TESTS,
    rules: {
      "no-console": "error",
      "no-restricted-properties": [
        "error",
        ...["stdout", "stderr", "exit", "on", "once"].map((property) => ({
          object: "process",
          property,
          message: "The grader prints nothing, and leaves the process to its caller.",
        })),
      ],
    },
  },
  {
    files: ["packages/*/src/**"],
    ignores: [...TESTS, "packages/grader/**"],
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
