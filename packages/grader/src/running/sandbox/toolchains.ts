/** Where compilers, interpreters and their libraries are installed. A sandbox may read these. */
import { homedir } from "node:os";
import path from "node:path";
import { childrenOf, realPathOf } from "./paths.js";

const UNIX = ["/bin", "/sbin", "/nix/store", "/dev/random", "/dev/urandom", "/dev/zero"];

const SYSTEM: Partial<Record<NodeJS.Platform, readonly string[]>> = {
  linux: [
    ...UNIX,
    ...["/lib", "/lib32", "/lib64", "/snap", "/gnu/store", "/home/linuxbrew/.linuxbrew"],
    // Runtimes size their heaps and their threads by these.
    ...["/proc/cpuinfo", "/proc/meminfo", "/proc/stat", "/proc/cgroups", "/proc/sys/vm"],
    ...["/sys/devices/system/cpu", "/sys/devices/system/node", "/sys/kernel/mm", "/sys/fs/cgroup"],
  ],
  darwin: [
    ...UNIX,
    ...["/System/Library", "/System/Cryptexes", "/System/Volumes/Preboot", "/opt/homebrew"],
    ...["/Library/Apple", "/Library/Developer", "/Library/Frameworks", "/Library/Java"],
    ...["/Applications/Xcode.app", "/private/var/db/timezone", "/private/var/select"],
  ],
};

/**
 * The files in /etc that tools need. The rest of /etc stays hidden, because it may hold passwords.
 */
const TOOL_SETTINGS =
  /^(ld[.-].*|alternatives|localtime|timezone|passwd|group|nsswitch\.conf|os-release|locale\..*|mime\.types|inputrc|fonts|crypto-policies|(java|python|php|perl|ruby|mono|dotnet|maven|groovy).*|R)$/;
const CERTIFICATE_SETTINGS = ["/etc/ssl/openssl.cnf", "/etc/ssl/certs", "/etc/pki/tls/openssl.cnf"];

/** What an installation such as /usr, a JDK or a conda environment consists of. */
const INSTALLED_PART =
  /^(s?bin|[Ll]ib(32|64|exec)?|include|share|conf|jre|jmods|pyvenv\.cfg|pkg|ssl|Cellar|.+-linux-gnu.*|DLLs|Scripts)$/;

/** These variables belong to version managers, which keep only toolchains there. */
const MANAGER_VARIABLE =
  /^(JAVA_HOME|DOTNET_ROOT|GOROOT|RUSTUP_HOME|(PY|RB)ENV_ROOT|ASDF_(DATA_)?DIR|MISE_DATA_DIR|VOLTA_HOME|DEVELOPER_DIR|SDKROOT|(DY)?LD_LIBRARY_PATH)$/;
/** Places in the home folder where tools are installed. `pip install --user` uses `.local/lib`. */
const TOOLS_IN_HOME = [".local/lib", ".rustup", ".tool-versions", ".config/mise"];

/**
 * The standard subfolders of an installation, such as `bin` and `lib`. The whole folder is not
 * allowed, because people also install tools into folders that hold their own files.
 */
function installationAt(prefix: string): string[] {
  if (realPathOf(prefix) === realPathOf(homedir())) return [];
  const parts = childrenOf(prefix, INSTALLED_PART);
  // ~/.local/share holds the data of every desktop program.
  const isPersonal = (part: string): boolean => part.endsWith(path.join(".local", "share"));
  return parts.filter((part) => !isPersonal(part));
}

/** A program and the installation that it is a part of, also behind any links. */
export function toolchainOf(program: string): string[] {
  return [program, realPathOf(program) ?? program].flatMap((file) => {
    const [, prefix] = /^(.+)[\\/](s?bin|lib|libexec|Scripts)[\\/]/.exec(file) ?? [];
    if (prefix !== undefined) return [file, ...installationAt(prefix)];
    // On Windows a program lies at the top of its own folder.
    return process.platform === "win32" ? path.dirname(file) : file;
  });
}

const foldersIn = (variable = ""): string[] =>
  variable.split(path.delimiter).filter((folder) => path.isAbsolute(folder));

function toolchainsOnPath(): string[] {
  return foldersIn(process.env.PATH).flatMap((folder) => {
    // pyenv, rbenv, asdf and mise put shims on PATH, and the versions beside them.
    if (path.basename(folder) === "shims") return path.dirname(folder);
    return path.basename(folder) === "bin" ? installationAt(path.dirname(folder)) : [];
  });
}

export function machineToolchains(): string[] {
  const managed = Object.entries(process.env)
    .filter(([name]) => MANAGER_VARIABLE.test(name))
    .flatMap(([, value]) => foldersIn(value));
  return [
    ...(SYSTEM[process.platform] ?? []),
    ...installationAt("/usr"),
    ...installationAt("/usr/local"),
    ...childrenOf("/etc", TOOL_SETTINGS),
    ...CERTIFICATE_SETTINGS,
    ...toolchainsOnPath(),
    ...managed,
    ...TOOLS_IN_HOME.map((name) => path.join(homedir(), name)),
  ];
}
