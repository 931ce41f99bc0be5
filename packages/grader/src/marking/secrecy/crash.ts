/**
 * Describes a crash on a secret test without revealing the test. A program could print the test in
 * its error message. So a student is shown only an error type from the lists below, and a line
 * number that exists in their own file.
 */
import { baseName, type Files } from "../../files/files.js";
import { roughText } from "../../files/source-text.js";
import { linesOf } from "../../support/lines.js";

const ERRORS = [
  ...[
    "Assertion",
    "Attribute",
    "EOF",
    "Import",
    "Index",
    "Key",
    "Memory",
    "ModuleNotFound",
    "Name",
  ],
  ...["NotImplemented", "OS", "OutOfMemory", "Overflow", "Permission", "Range", "Recursion"],
  ...["Reference", "Runtime", "StackOverflow", "Syntax", "Type", "UnboundLocal", "Value"],
  ...["ZeroDivision", "FileNotFound", "NoClassDefFound"],
].map((name) => `${name}Error`);
const EXCEPTIONS = [
  ...["Argument", "ArgumentNull", "ArgumentOutOfRange", "Arithmetic", "ArrayIndexOutOfBounds"],
  ...["ClassCast", "ConcurrentModification", "DivideByZero", "FileNotFound", "Format", "IO"],
  ...["IllegalArgument", "IllegalState", "IndexOutOfBounds", "IndexOutOfRange", "InputMismatch"],
  ...["InvalidCast", "InvalidOperation", "KeyNotFound", "NegativeArraySize", "NoSuchElement"],
  ...["NullPointer", "NullReference", "NumberFormat", "Overflow", "Runtime"],
  ...["StringIndexOutOfBounds", "UnsupportedOperation"],
].map((name) => `${name}Exception`);
const KNOWN_TYPES = new Set([
  ...ERRORS,
  ...EXCEPTIONS,
  "std::out_of_range",
  "std::invalid_argument",
]);

/** As in `Main.java:12`, `"./main.py", line 12` and `Program.cs:line 12`. */
const PLACE = /([^\s\\/"(]+\.\w+)(?::|", line |:line )(\d+)/g;

/** As in `NullPointerException at Main.java:12`, or whichever half is known. */
export function describeCrash(stderr: string, files: Files): string {
  const types = (stderr.match(/(std::)?\w+/g) ?? []).filter((word) => KNOWN_TYPES.has(word));
  const isOwn = ([, file, line]: RegExpExecArray): boolean =>
    [...files].some(
      ([name, bytes]) =>
        baseName(name) === file && Number(line) <= linesOf(roughText(bytes)).length,
    );
  const places = [...stderr.matchAll(PLACE)].filter(isOwn);
  // Python lists the innermost call last, and the other languages first.
  const innermost = stderr.includes("Traceback") ? -1 : 0;
  const [, file, line] = places.at(innermost) ?? [];
  const place = file === undefined ? "" : `at ${file}:${Number(line)}`;
  return `${types.at(innermost) ?? ""} ${place}`.trim();
}
