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
  /** Orders two copies of one file, or two attempts: the later one has the greater `version`. */
  readonly version: string;
  /** The file name that this student's feedback must have for the course site's bulk upload. */
  readonly feedbackPath: string;
}

/**
 * As in `Ann Lee_123_assignsubmission_file_exam.zip`. A group has its own id, and the default group
 * none.
 */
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
    // Canvas accepts a feedback file only if its name has the student's id and the id of one of
    // their files. The student receives it under that file's name, so it must be the same type of
    // file.
    feedbackPath: `${prefix}_${fileId ?? "0"}_feedback.${isArchive(file ?? "") ? "zip" : "txt"}`,
  };
}

/**
 * The `id` here still starts with the assignment's title. Both may have underscores, so they cannot
 * be separated by looking at one name. See `withoutTitle`.
 */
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

/**
 * Removes the assignment's title from Blackboard's ids. The title is the prefix that all of them
 * share.
 */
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

/**
 * Guesses which course site a download is from, by its file names. Files for which `isOther` is
 * true are not students' work, and are ignored.
 */
export function detectSystem(items: readonly string[], isOther: (item: string) => boolean): System {
  for (const system of ["moodle", "blackboard"] as const) {
    if (items.some((item) => PARSERS[system](item))) return system;
  }
  // A name such as ann_2024_01_exam.zip looks like one of Canvas's. But in a real Canvas download,
  // no two students have the same id.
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
