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
  commander: 14.0.3
  esbuild: 0.28.2
  fast-check: 4.11.1
  fastest-levenshtein: 1.0.16
  pure-rand: 8.4.2
  tsx: 4.23.16
  vitest: 4.1.12
