/** How course sites name the files in a class's download. */
import { isArchive } from "../files/read.js";
import { languageOf } from "../languages/index.js";

export type System = "moodle" | "canvas" | "blackboard" | "plain";

/** What the name of one file or folder at the top of a download says. */
export interface UploadName {
  readonly name: string;
  readonly id: string;
  /** The file's own name, or nothing for a folder. */
  readonly file: string;
  readonly kind: "work" | "text" | "receipt";
  /** Of two copies of one file, or two attempts, the later sorts last. */
  readonly version: string;
  /** Where the site's bulk upload takes a file back for this student. */
  readonly feedbackPath: string;
}

/** As in `Ann Lee_123_assignsubmission_file_exam.zip`. A group has its own id, and the default group none. */
const MOODLE = /^(?<name>.*?)(?:_(?<id>\d+))?_assignsubmission_(?<plugin>[a-z]+)(?:_(?<file>.*))?$/;
/** As in `leeann_LATE_123_4567_exam.zip`: the student's id, and then the file's. */
const CANVAS =
  /^(?<prefix>(?:(?<name>[^\s\p{Lu}]*?)_)??(?:(?:LATE|late)_)?(?<id>anon_[A-Za-z\d]+|\d+))_(?:(?<fileId>\d+)_(?<file>.+)|(?:text|link)\.html)$/u;
/** As in `Exam_alee_attempt_2024-01-31-09-30-00_exam.zip`. */
const BLACKBOARD = /^(?<id>.+_[^_]+)_attempt_(?<date>\d{4}(?:-\d\d){5})(?:\.txt|_(?<file>.+))$/;
/** Enough for the digits of any file's id. */
const ID_WIDTH = 20;

function parseMoodle(item: string): UploadName | undefined {
  const { name, id = "0", plugin, file = "" } = MOODLE.exec(item)?.groups ?? {};
  if (name === undefined) return undefined;
  const feedbackPath = moodleFeedbackPath(name, id);
  return { name, id, file, kind: plugin === "file" ? "work" : "text", version: "", feedbackPath };
}

function parseCanvas(item: string): UploadName | undefined {
  const { prefix, name = "", id, fileId, file } = CANVAS.exec(item)?.groups ?? {};
  if (id === undefined) return undefined;
  return {
    name: name || id,
    id,
    file: file ?? "",
    kind: file === undefined ? "text" : "work",
    version: (fileId ?? "").padStart(ID_WIDTH, "0"),
    // Canvas takes a file back only if it is named with the student's id and one of their files' ids.
    // The student then gets it under that file's name, so it has to be of that file's kind.
    feedbackPath: `${prefix}_${fileId ?? "0"}_feedback.${isArchive(file ?? "") ? "zip" : "txt"}`,
  };
}

/** The id still starts with the assignment's title, since either may have underscores. */
function parseBlackboard(item: string): UploadName | undefined {
  const { id, date = "", file } = BLACKBOARD.exec(item)?.groups ?? {};
  if (id === undefined) return undefined;
  return {
    name: id,
    id,
    file: file ?? "",
    kind: file === undefined ? "receipt" : "work",
    version: date,
    feedbackPath: `${id}.html`,
  };
}

/** Takes the title that all of Blackboard's files start with off their ids. */
export function withoutTitle<T extends UploadName>(all: readonly T[]): T[] {
  const first = all[0]?.id ?? "";
  const starts = [...first.matchAll(/_/g)].map(({ index }) => first.slice(0, index + 1));
  const title = starts.findLast((start) => all.every(({ id }) => id.startsWith(start))) ?? "";
  return all.map((each) => {
    const id = each.id.slice(title.length);
    return { ...each, id, name: id, feedbackPath: `${id}.html` };
  });
}

export const isNamedAfterClass = (file: string): boolean =>
  languageOf(file)?.packages !== undefined;

const unnumbered = (file: string): string => file.replace(/-\d{1,2}(?=\.\w+$)/, "");

/**
 * Canvas renames a file that is sent again, as Main-1.java, and this undoes that. The number stays
 * if the student's sources (`texts`) mention that name, or if it is one of a series such as
 * level-1.txt and level-2.txt. It never stays in a file that is named after its class.
 */
export function nameAsSent(file: string, all: readonly string[], texts: readonly string[]): string {
  const plain = unnumbered(file);
  if (isNamedAfterClass(file)) return plain;
  const series = new Set(all.filter((other) => other !== plain && unnumbered(other) === plain));
  const stem = file.replace(/\.\w+$/, "");
  return series.size > 1 || texts.some((text) => text.includes(stem)) ? file : plain;
}

export const DOCUMENT =
  /\.(csv|tsv|xlsx?|ods|html?|xml|json|txt|md|log|pdf|docx?|odt|png|jpe?g|ya?ml|in|out|ans)$/i;

export const PARSERS = { moodle: parseMoodle, blackboard: parseBlackboard, canvas: parseCanvas };

/** `isOther` tells the files that are nobody's work, and so say nothing of the system. */
export function detectSystem(items: readonly string[], isOther: (item: string) => boolean): System {
  for (const system of ["moodle", "blackboard"] as const) {
    if (items.some((item) => PARSERS[system](item))) return system;
  }
  // A name such as ann_2024_01_exam.zip looks like Canvas's, but Canvas gives each student another id.
  const parsed = items.flatMap((item) => parseCanvas(item) ?? []);
  const others = items.filter((item) => !parseCanvas(item) && !isOther(item));
  const ids = new Set(parsed.map(({ id }) => id));
  const students = new Set(parsed.map(({ id, name }) => `${id} ${name}`));
  const isCanvas = parsed.length > others.length && ids.size === students.size;
  return isCanvas ? "canvas" : "plain";
}

/** Moodle splits the path at its underscores, and takes the second part for the id. */
export function moodleFeedbackPath(name: string, id: string): string {
  return `${name.replaceAll("_", " ")}_${id}_assignsubmission_file_feedback.html`;
}
