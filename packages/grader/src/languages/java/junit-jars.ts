/** Finding JUnit: in the problem's `lib/`, or else in the local Maven repository or the system. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import type { Files } from "../../files/files.js";
import { JudgeError } from "../../support/errors.js";

interface Library {
  /** As Maven has it, with slashes. */
  readonly group: string;
  readonly artifact: string;
  /** As Linux distributions name the jar, where that differs. */
  readonly systemName?: string;
  /**
   * One class of this library. Looking for it finds the problem's own copy of the jar under any
   * name.
   */
  readonly knownBy: string;
  readonly isOptional?: boolean;
}

const jupiter = (part: string, knownBy: string): Library => ({
  group: "org/junit/jupiter",
  artifact: `junit-jupiter-${part}`,
  knownBy: `org/junit/jupiter/${part}/${knownBy}`,
});
const platform = (part: string, knownBy: string): Library => ({
  group: "org/junit/platform",
  artifact: `junit-platform-${part}`,
  knownBy: `org/junit/platform/${part}/${knownBy}`,
});

const LIBRARIES: Readonly<Record<4 | 5, readonly Library[]>> = {
  4: [
    {
      group: "junit",
      artifact: "junit",
      systemName: "junit4",
      knownBy: "org/junit/runner/JUnitCore",
    },
    { group: "org/hamcrest", artifact: "hamcrest-core", knownBy: "org/hamcrest/SelfDescribing" },
  ],
  5: [
    jupiter("api", "Test"),
    jupiter("engine", "JupiterTestEngine"),
    { ...jupiter("params", "ParameterizedTest"), isOptional: true },
    platform("commons", "JUnitException"),
    platform("engine", "TestEngine"),
    platform("launcher", "Launcher"),
    {
      group: "org/opentest4j",
      artifact: "opentest4j",
      knownBy: "org/opentest4j/AssertionFailedError",
    },
    {
      group: "org/apiguardian",
      artifact: "apiguardian-api",
      knownBy: "org/apiguardian/api/API",
      isOptional: true,
    },
    // Debian's build of the parameterized tests needs this beside it.
    {
      group: "com/univocity",
      artifact: "univocity-parsers",
      knownBy: "com/univocity/parsers/csv/CsvParser",
      isOptional: true,
    },
  ],
};

const SYSTEM_FOLDERS = ["/usr/share/java", "/usr/share/java/junit5", "/usr/local/share/java"];

/**
 * Whether a jar is this library. A zip stores its file names as plain text, so a search for the
 * class's name is enough.
 */
const holds = (jar: Uint8Array, { knownBy }: Library): boolean =>
  Buffer.from(jar).includes(`${knownBy}.class`);

function inSystem({ artifact, systemName = artifact }: Library): string[] {
  return SYSTEM_FOLDERS.map((folder) => path.join(folder, `${systemName}.jar`)).filter((file) =>
    existsSync(file),
  );
}

/** The newest first. */
function inMaven({ group, artifact }: Library): string[] {
  const folder = path.join(homedir(), ".m2", "repository", group, artifact);
  const versions = existsSync(folder) ? readdirSync(folder) : [];
  return versions
    .sort((a, b) => b.localeCompare(a, "en", { numeric: true }))
    .map((version) => path.join(folder, version, `${artifact}-${version}.jar`))
    .filter((file) => existsSync(file));
}

/** Jupiter 5.x.y goes with Platform 1.x.y, and from 6 on both have one number. */
const releaseOf = (file: string): string => path.basename(path.dirname(file)).replace(/^1\./, "5.");

/** Gives the paths at which a library's jar may be, the best first. */
type LookUp = (library: Library) => string[];

/**
 * One look-up for each installed release of JUnit 5, since jars of different releases do not mix.
 */
function mavenLookUps(libraries: readonly Library[]): LookUp[] {
  const isPart = ({ group }: Library): boolean => group.startsWith("org/junit/");
  const [first] = libraries.filter(isPart);
  if (!first) return [inMaven];
  const lookUpIn = (release: string): LookUp => {
    return (library) =>
      inMaven(library).filter((file) => !isPart(library) || releaseOf(file) === release);
  };
  return inMaven(first).map(releaseOf).map(lookUpIn);
}

function findMissing(missing: readonly Library[], lookUp: LookUp): Uint8Array[] | undefined {
  const jars: Uint8Array[] = [];
  for (const library of missing) {
    const jar = lookUp(library)
      .map((file) => readFileSync(file))
      .find((bytes) => holds(bytes, library));
    if (jar) jars.push(jar);
    else if (!library.isOptional) return undefined;
  }
  return jars;
}

/**
 * Finds on this machine the JUnit jars that the problem's `lib/` does not have. Throws if a
 * required one is not installed.
 */
export function findJunit(version: 4 | 5, own: Files): Uint8Array[] {
  const missing = LIBRARIES[version].filter(
    (library) => ![...own.values()].some((jar) => holds(jar, library)),
  );
  if (missing.every(({ isOptional }) => isOptional)) return [];
  for (const lookUp of [...mavenLookUps(missing), inSystem]) {
    const jars = findMissing(missing, lookUp);
    if (jars) return jars;
  }
  const needed = missing.filter(({ isOptional }) => !isOptional).map(({ artifact }) => artifact);
  throw new JudgeError(
    `the unit tests need JUnit ${version}, and it is not on this machine; install it, as with "apt install junit${version}", or put these jars in the problem's lib/: ${needed.join(", ")}`,
  );
}
