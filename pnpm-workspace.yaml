packages:
  - packages/*
  - apps/*
  - examples
  - tools

engineStrict: true

# esbuild runs without its install script: its binary comes as an optional dependency.
ignoredBuiltDependencies:
  - esbuild

catalog:
  "@arethetypeswrong/cli": 0.18.5
  "@exodus/bytes": 1.16.0
  "@hono/node-server": 1.19.20
  "@lydell/node-pty": 1.1.0
  "@microsoft/api-extractor": 7.61.0
  "@types/cli-progress": 3.11.6
  "@types/node": ^20.19.0
  "@types/which": 3.0.4
  "@types/ws": 8.18.2
  "@types/yauzl": 3.4.0
  "@xterm/headless": 6.0.0
  assemblyscript: 0.28.20
  async-mutex: 0.5.0
  atomically: 2.1.1
  axe-core: 4.14.1
  chess.js: 1.4.0
  cli-progress: 3.12.0
  commander: 14.0.3
  csv-parse: 7.0.3
  csv-stringify: 6.9.0
  env-paths: 4.0.0
  esbuild: 0.28.2
  fast-check: 4.11.1
  fastest-levenshtein: 1.0.16
  fflate: 0.8.4
  hono: 4.13.28
  knip: 6.55.0
  mammoth: 1.13.1
  markdown-it: 15.2.2
  p-limit: 7.3.3
  playwright-core: 1.64.1
  preact: 11.3.0
  preact-render-to-string: 6.8.4
  publint: 0.3.25
  pure-rand: 8.4.2
  read-excel-file: 9.3.20
  sirv: 3.0.2
  smol-toml: 1.9.1
  string-argv: 0.4.0
  string-width: 8.3.0
  tinypool: 2.2.0
  tsx: 4.23.16
  typedoc: 0.28.20
  uqr: 0.1.3
  valibot: 1.6.0
  vitest: 4.1.12
  which: 5.0.0
  wrap-ansi: 9.0.2
  ws: 8.23.4
  xmlbuilder2: 4.1.0
  yaml: 2.9.1
  yauzl: 3.4.0
