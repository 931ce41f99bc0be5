/** Finding the C# project that solves the problem, and its sources, without running MSBuild. */
import path from "node:path";
import { baseName, folderOf, foldersAbove, type Files } from "../../files/files.js";
import { readSource, roughText } from "../../files/source-text.js";
import { fitOf } from "../../intake/fit.js";
import { isSource } from "../../intake/kinds.js";
import { warning, type Finding } from "../../model/result.js";
import { bestBy } from "../../support/collections.js";
import { listOf } from "../../support/lines.js";
import type { BuildContext } from "../language.js";

export interface CSharpSource {
  readonly file: string;
  readonly text: string;
}

export interface Project {
  readonly sources: readonly CSharpSource[];
  /** The namespaces that every source may use without saying so. */
  readonly globalUsings: readonly string[];
  /** The version of C# that it is written in. */
  readonly languageVersion: string;
  /** The class whose Main is meant, where there are several. */
  readonly startupObject: string | undefined;
  readonly findings: readonly Finding[];
}

export const isCSharp = (file: string): boolean => /\.cs$/i.test(file);

/** Each project has an AssemblyInfo.cs of its own, and they would clash in one build. */
const GENERATED = /(^|\/)((bin|obj)\/|AssemblyInfo\.cs$)/i;
const IMPLICIT_USINGS = [
  "",
  ".Collections.Generic",
  ".IO",
  ".Linq",
  ".Net.Http",
  ".Threading",
  ".Threading.Tasks",
].map((name) => `System${name}`);
const UNIT_TEST = /\busing +(NUnit|Xunit|Microsoft\.VisualStudio\.TestTools)\b/;
/**
 * At most this many projects are compared, because comparing is slow. An honest submission has far
 * fewer.
 */
const MOST_PROJECTS = 500;

/** The parts of a .csproj that decide what is compiled. */
class ProjectFile {
  readonly #xml: string;

  constructor(
    readonly name: string,
    bytes: Uint8Array,
  ) {
    this.#xml = roughText(bytes).replace(/<!--[^]*?(?:-->|$)/g, "");
  }

  property(tag: string): string | undefined {
    return new RegExp(`<${tag}>([^<]*)<`).exec(this.#xml)?.[1]?.trim();
  }

  items(tag: string, attribute: string): string[] {
    const matches = this.#xml.matchAll(new RegExp(`<${tag} +${attribute}="([^"<]*)"`, "g"));
    return [...matches].flatMap(([, list = ""]) => list.split(";"));
  }

  /** The project's `<Using>` items, each as the text that would follow `global using`. */
  usings(): string[] {
    return [...this.#xml.matchAll(/<Using +Include="([\w.]+)"([^<>]*)/g)].map(
      ([, name = "", rest = ""]) => {
        const alias = /Alias="(\w+)"/.exec(rest)?.[1];
        if (alias !== undefined) return `${alias} = ${name}`;
        return /Static="true"/i.test(rest) ? `static ${name}` : name;
      },
    );
  }

  paths(tag: string, attribute: string): string[] {
    return this.items(tag, attribute).map((item) =>
      path.posix.join(folderOf(this.name), item.replaceAll("\\", "/")),
    );
  }
}

/** Whether a path is the item, or lies under the part of the item before a `**`. */
function matchesItem(file: string, item: string): boolean {
  const wildcard = item.indexOf("**");
  return wildcard === -1 ? file === item : file.startsWith(item.slice(0, wildcard));
}

/** The sources of a project and of all the projects that it refers to, directly or indirectly. */
function sourcesOf(project: ProjectFile, projects: readonly ProjectFile[], sources: Files): Files {
  const folders = new Set(projects.map(({ name }) => folderOf(name)));
  const reached = new Set([project]);
  const own: Files = new Map();
  for (const each of reached) {
    const referenced = each.paths("ProjectReference", "Include");
    for (const other of projects) {
      if (referenced.includes(other.name)) reached.add(other);
    }
    const removed = each.paths("Compile", "Remove");
    const isRemoved = (file: string): boolean => removed.some((item) => matchesItem(file, item));
    const included = each.paths("Compile", "Include");
    for (const [file, bytes] of sources) {
      const nearestProject = foldersAbove(file).findLast((folder) => folders.has(folder));
      const isImplicit = nearestProject === folderOf(each.name) && !isRemoved(file);
      if (isImplicit || included.includes(file)) own.set(file, bytes);
    }
  }
  return own;
}

/** The C# version is the .NET version plus this number: .NET 5 has C# 9, and .NET 6 has C# 10. */
const VERSIONS_AHEAD = 4;
/** In C# 14 `field` became a keyword, which changes what older code means. */
const DECLARES_FIELD = /[\w>\]?] field *[;,=]/;

function languageVersionOf(project: ProjectFile | undefined, sources: Files): string {
  const named = project?.property("LangVersion") ?? "";
  if (/^[\w.]+$/.test(named)) return named;
  const framework = project?.property("TargetFrameworks?") ?? "";
  const [, major] = /^net(\d+)\.\d/.exec(framework) ?? [];
  if (major !== undefined) return `${Number(major) + VERSIONS_AHEAD}`;
  const isOlder =
    framework !== "" ||
    [...sources.values()].some((bytes) => DECLARES_FIELD.test(roughText(bytes)));
  return isOlder ? "13" : "latest";
}

export function findProject(files: Files, { keywords, encoding }: BuildContext): Project {
  const written = [...files].filter(([file]) => !GENERATED.test(file));
  const sources = new Map(
    written.filter(
      ([file, bytes]) => isSource(file) && isCSharp(file) && !UNIT_TEST.test(roughText(bytes)),
    ),
  );
  const projects = written
    .filter(([file]) => /\.csproj$/i.test(file))
    .slice(0, MOST_PROJECTS)
    .map(([file, bytes]) => new ProjectFile(file, bytes));
  const candidates = projects.map((project) => ({
    project,
    own: sourcesOf(project, projects, sources),
  }));
  const [chosen] = bestBy(
    candidates.filter(({ own }) => own.size > 0),
    ({ own }) => fitOf(own, keywords),
    ({ project }) => project.property("OutputType") === "Exe",
    ({ own }) => -own.size,
  );

  const findings: Finding[] = [];
  const own = chosen?.own ?? sources;
  const others = candidates.filter((other) => [...other.own.keys()].some((file) => !own.has(file)));
  if (chosen && others.length > 0) {
    const names = listOf(others.map(({ project }) => project.name));
    findings.push(
      warning(`${baseName(chosen.project.name)} fits this problem best; left out: ${names}`),
    );
  }
  const packages = chosen?.project.items("PackageReference", "Include") ?? [];
  if (packages.length > 0) {
    findings.push(
      warning(`left out, since the build uses no network: the packages ${listOf(packages)}`),
    );
  }
  // Sources without a .csproj most likely come from a new project, where implicit usings are on.
  const hasImplicitUsings =
    !chosen || /^(enable|true)$/i.test(chosen.project.property("ImplicitUsings") ?? "");
  return {
    sources: [...own].map(([file, bytes]) => ({
      file,
      text: readSource(file, bytes, encoding).text,
    })),
    globalUsings: [
      ...(hasImplicitUsings ? IMPLICIT_USINGS : []),
      ...(chosen?.project.usings() ?? []),
    ],
    languageVersion: languageVersionOf(chosen?.project, own),
    startupObject: chosen?.project.property("StartupObject") || undefined,
    findings,
  };
}
