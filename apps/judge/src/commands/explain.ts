import { printable } from "@games/core/text";
import type { StartSession } from "@games/grader/authoring";
import type { LiveReplay } from "../problems/index.js";

/** The reference's session, with each line echoed before its output and the reasoning after it. */
export function explaining(live: LiveReplay): StartSession {
  return (transcript) => {
    const explain = live.follow();
    let printed = "";
    // Notes and errors are held back, so that they come after the line that they are about.
    const remarks: (() => void)[] = [];
    const session = live.session({
      print(text) {
        printed += text;
      },
      note: (message) =>
        remarks.push(() => {
          transcript.note(message);
        }),
      error: (message) =>
        remarks.push(() => {
          transcript.error(message);
        }),
    });
    function tell(echo: string, details: readonly string[]): void {
      const output = printed === "" || printed.endsWith("\n") ? printed : `${printed}\n`;
      const reasoning = details.map((detail) => `    ${detail}\n`).join("");
      transcript.print(printable(echo + output + reasoning));
      printed = "";
      for (const remark of remarks.splice(0)) remark();
    }
    tell("", []);
    return {
      feed(line) {
        const more = session.feed(line);
        tell(`> ${line.trim()}\n`, explain(line).details);
        return more;
      },
      end() {
        session.end?.();
        tell("", []);
      },
    };
  };
}
