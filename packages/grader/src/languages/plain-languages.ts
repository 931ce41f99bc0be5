/**
 * The compiled languages that a table entry is enough to describe. The flags follow those of Kattis
 * and other online judges.
 */
import { C_FAMILY } from "./c-project.js";
import type { PlainLanguage } from "./plain.js";
import { RUST_PROJECTS } from "./rust-project.js";

const GCC_FLAGS = "-O2 -w -DONLINE_JUDGE -pthread -o {binary}";

/**
 * Rewrites a go.mod for Go before 1.21, which cannot read a version such as `1.22.3` or a
 * `toolchain` line.
 */
const forOlderGo = (module: string): string =>
  module.replace(/^(go \d+\.\d+)\S+/m, "$1").replace(/^toolchain .*/m, "");

export const PLAIN_LANGUAGES: readonly PlainLanguage[] = [
  {
    name: "C++",
    extension: /\.(cc|cpp|cxx|c\+\+)$/i,
    main: /\bmain\s{0,9}\(/,
    version: "g++ --version",
    builds: ["gnu++2b", "gnu++2a", "gnu++17", "gnu++11"].map(
      (standard) => `g++ -std=${standard} ${GCC_FLAGS} -x c++ {sources} -lm`,
    ),
    hello: ["main.cpp", '#include <cstdio>\nint main() { puts("ready"); }'],
    ...C_FAMILY,
  },
  {
    name: "C",
    extension: /\.c$/i,
    main: /\bmain\s{0,9}\(/,
    version: "gcc --version",
    builds: ["gnu2x", "gnu17", "gnu11 -fcommon -fpermissive"].map(
      (standard) => `gcc -std=${standard} ${GCC_FLAGS} -x c {sources} -lm`,
    ),
    hello: ["main.c", '#include <stdio.h>\nint main(void) { puts("ready"); }'],
    ...C_FAMILY,
  },
  {
    name: "Go",
    extension: /(?<!_test)\.go$/,
    main: /\bfunc main\(/,
    version: "go version",
    builds: ["go build -buildvcs=false -o {binary} .", "go build -o {binary} {entry}"],
    buildsBesideEntry: true,
    adaptOthers: new Map([["go.mod", forOlderGo]]),
    needsNewer: /module requires Go|go\.mod requires go >=/,
    environment: {
      GO111MODULE: "auto",
      GOTOOLCHAIN: "local",
      GOPROXY: "off",
      CGO_ENABLED: "0",
      GOMEMLIMIT: "{memory}MiB",
    },
    hello: [
      "main.go",
      'package main\nimport ("fmt"; _ "bufio"; _ "math/big")\nfunc main() { fmt.Print("ready") }',
    ],
  },
  {
    name: "Rust",
    extension: /\.rs$/,
    main: /\bfn main\s{0,9}\(/,
    version: "rustc --version",
    builds: ["2021", "2024", "2015"].map(
      (edition) =>
        `rustc --edition ${edition} -C opt-level=3 -A warnings --crate-name solution -o {binary} {sources}`,
    ),
    ...RUST_PROJECTS,
    hello: ["main.rs", 'fn main() { print!("ready"); }'],
  },
];
