/** The environment of every run: the same for everyone, whatever the grader's own is. */

/** These only say where programs are installed. Options, such as JAVA_TOOL_OPTIONS, stay behind. */
const INHERITED = new RegExp(
  `^(${[
    "PATH|HOME|USER|LOGNAME|(DY)?LD_LIBRARY_PATH",
    // Compilers, and the version managers that stand in for them.
    "JAVA_HOME|DOTNET_ROOT|GOROOT|GOPATH|RUSTUP_HOME|CARGO_HOME|DEVELOPER_DIR|SDKROOT",
    "PYENV_(ROOT|VERSION)|RBENV_(ROOT|VERSION)|ASDF_(DATA_)?DIR|MISE_DATA_DIR|VOLTA_HOME",
    // Containers, for --wrap.
    "DOCKER_(HOST|CONTEXT|CONFIG)|XDG_RUNTIME_DIR",
    // Windows starts little without these.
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
  // Or a set of strings would be printed in another order on every run.
  PYTHONHASHSEED: "0",
  // Or Python would refuse to print a number of more than 4,300 digits.
  PYTHONINTMAXSTRDIGITS: "0",
  DOTNET_CLI_TELEMETRY_OPTOUT: "1",
  DOTNET_CLI_UI_LANGUAGE: "en",
  DOTNET_NOLOGO: "1",
  DOTNET_EnableDiagnostics: "0",
  // It maps a file of terabytes, which the limit on a file's size would refuse.
  DOTNET_EnableWriteXorExecute: "0",
};

/** Tools write where these say, and the sandbox lets them write only in the run's own folder. */
const WRITABLE = ["TMPDIR", "TMP", "TEMP", "XDG_CACHE_HOME", "DOTNET_CLI_HOME"];

export function environmentFor(temporaryFolder: string): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(([name]) => INHERITED.test(name));
  const writable = WRITABLE.map((name) => [name, temporaryFolder] as const);
  return { ...Object.fromEntries([...inherited, ...writable]), ...FIXED };
}
