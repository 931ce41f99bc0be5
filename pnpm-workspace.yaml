packages:
  - packages/*
  - apps/*
  - tools

engineStrict: true

# esbuild runs without its install script: its binary comes as an optional dependency.
ignoredBuiltDependencies:
  - esbuild

catalog:
  "@types/node": ^20.19.0
  assemblyscript: 0.28.20
  cli-progress: 3.12.0
  "@types/cli-progress": 3.11.6
  tinypool: 2.2.0
  "@types/yauzl": 3.4.0
  csv-stringify: 6.9.0
  fflate: 0.8.4
  junit-report-builder: 5.1.2
  p-limit: 7.3.3
  string-argv: 0.4.0
  yauzl: 3.4.0
  "@lydell/node-pty": 1.1.0
  "@xterm/headless": 6.0.0
  atomically: 2.1.1
  chess.js: 1.4.0
  env-paths: 4.0.0
  get-east-asian-width: ^1.3.0
  valibot: 1.6.0
  commander: 14.0.3
  esbuild: 0.28.2
  fast-check: 4.11.1
  fastest-levenshtein: 1.0.16
  pure-rand: 8.4.2
  tsx: 4.23.16
  vitest: 4.1.12
