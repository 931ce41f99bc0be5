/**
 * The environment variables of every run. They are the same for every student, and most of the
 * grader's own variables are not passed on.
 */

/**
 * The variables that a run inherits from the grader. They only say where programs are installed.
 * Variables that change behaviour, such as JAVA_TOOL_OPTIONS, are not passed on.
 */
const INHERITED = new RegExp(
  `^(${[
    "PATH|HOME|USER|LOGNAME|(DY)?LD_LIBRARY_PATH",
    // Compilers, and the version managers that stand in for them.
    "JAVA_HOME|DOTNET_ROOT|GOROOT|GOPATH|RUSTUP_HOME|CARGO_HOME|DEVELOPER_DIR|SDKROOT",
    "PYENV_(ROOT|VERSION)|RBENV_(ROOT|VERSION)|ASDF_(DATA_)?DIR|MISE_DATA_DIR|VOLTA_HOME",
    // Containers, for --wrap.
    "DOCKER_(HOST|CONTEXT|CONFIG)|XDG_RUNTIME_DIR",
    // Most programs do not start on Windows without these.
    "SystemRoot|SystemDrive|windir|ComSpec|PATHEXT|USERPROFILE|(LOCAL)?APPDATA|Program(Files.*|Data)",
  ].join("|")})$`,
  "i",
);

const LOCALE = process.platform === "darwin" ? "en_US.UTF-8" : "C.UTF-8";

const FIXED = {
  LANG: LOCALE,
  LC_ALL: LOCALE,
  TZ: "UTC",
  TERM: "dumb",
  NO_COLOR: "1",
  PYTHONUTF8: "1",
  PYTHONDONTWRITEBYTECODE: "1",
  // Without a fixed seed, Python prints a set of strings in a different order on every run.
  PYTHONHASHSEED: "0",
  // Without this, Python refuses to print a number of more than 4,300 digits.
  PYTHONINTMAXSTRDIGITS: "0",
  DOTNET_CLI_TELEMETRY_OPTOUT: "1",
  DOTNET_CLI_UI_LANGUAGE: "en",
  DOTNET_NOLOGO: "1",
  DOTNET_EnableDiagnostics: "0",
  // With this feature on, .NET maps a file of several terabytes, which the file size limit refuses.
  DOTNET_EnableWriteXorExecute: "0",
};

/**
 * These variables tell tools where to write. All of them are set to the run's temporary folder,
 * because the sandbox allows writing only inside the run's own folder.
 */
const WRITABLE = ["TMPDIR", "TMP", "TEMP", "XDG_CACHE_HOME", "DOTNET_CLI_HOME"];

export function environmentFor(temporaryFolder: string): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(([name]) => INHERITED.test(name));
  const writable = WRITABLE.map((name) => [name, temporaryFolder] as const);
  return { ...Object.fromEntries([...inherited, ...writable]), ...FIXED };
}
