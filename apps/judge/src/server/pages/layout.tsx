/** What the served pages have in common, beyond the reports' own style. */
import { printable, visible } from "@games/core/text";
import { renderPage, type ServedProblem } from "@games/grader/serving";
import type { VNode } from "preact";
import { below } from "../context.js";

const STYLE = `
h3 { font-size: 1rem; margin: 1.2rem 0 .3rem; }
nav ul, .links { display: flex; flex-wrap: wrap; gap: .3rem 1.2rem; padding: 0; margin: .5rem 0; list-style: none; }
nav a, .links a { display: inline-block; padding: .3rem 0; }
[aria-current] { font-weight: 700; }
:focus-visible, .pick:has(:focus-visible) { outline: 2px solid var(--bar); outline-offset: 2px; }
input, select, textarea, form button { font: inherit; max-width: 100%; box-sizing: border-box; }
input:not([type=file]), select, textarea { min-height: 2.6rem; padding: .3rem .5rem; font-size: 16px; border: 1px solid var(--faint); border-radius: 6px; }
textarea { width: 100%; display: block; }
textarea[name=code] { font-family: ui-monospace, monospace; white-space: pre; }
form button, .pick { display: inline-flex; align-items: center; min-height: 2.6rem; box-sizing: border-box; padding: .3rem 1rem; border: 1px solid var(--bar); border-radius: 6px; background: Canvas; color: var(--bar); font-weight: 600; cursor: pointer; }
form button.primary { background: var(--bar); color: Canvas; }
.pick { position: relative; }
.pick input { position: absolute; inset: 0; width: 100%; opacity: 0; cursor: pointer; }
.field { display: block; margin: .6rem 0; max-width: 100%; }
.field > span { display: block; font-weight: 600; }
.field.long input, .field.long select { width: 100%; }
.row { display: flex; flex-wrap: wrap; align-items: end; gap: .6rem; margin: .6rem 0; }
.row .field { margin: 0; }
.drop { border: 2px dashed var(--faint); border-radius: 8px; padding: .4rem 1rem; margin: .6rem 0; }
.note { background: var(--soft); border-left: 4px solid var(--bar); border-radius: 4px; padding: .6rem .8rem; white-space: pre-line; }
progress { width: 100%; accent-color: var(--bar); }
pre { font: 13px/1.5 ui-monospace, monospace; background: var(--soft); padding: .8rem; border-radius: 6px; margin: .3rem 0; white-space: pre-wrap; tab-size: 4; }
.example { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr)); gap: 0 1rem; }
.statement img { max-width: 100%; }
.tool { border-top: 1px solid var(--line); }
.tool > summary { font-weight: 600; padding: .6rem 0; }
`;

/**
 * Renders a page. Each script is either source text, or a function that uses nothing from outside
 * its own body.
 */
export function page(
  title: string,
  body: VNode,
  scripts: readonly (string | (() => unknown))[] = [],
): string {
  const script = scripts
    .map((each) => (typeof each === "string" ? each : `(${each.toString()})();`))
    .join("\n");
  return renderPage(title, body, { script, style: STYLE, isServed: true });
}

export const asSentence = (text: string): string =>
  `${/^[a-z]+ /.test(text) ? text.charAt(0).toUpperCase() : text.charAt(0)}${text.slice(1).replace(/\.$/, "")}.`;

export const messagePage = (title: string, lines: readonly string[], back?: string): string =>
  page(
    title,
    <>
      {lines.map((line) => (
        <p>{printable(line)}</p>
      ))}
      {back !== undefined && <a href={back}>Back to the class</a>}
    </>,
  );

export function ProblemLinks(props: {
  all: readonly ServedProblem[];
  current: ServedProblem;
  path: string;
}): VNode | null {
  if (props.all.length < 2) return null;
  return (
    <nav aria-label="Problems">
      <ul>
        {props.all.map(({ id }) => (
          <li>
            <a
              href={below(props.path, id)}
              aria-current={id === props.current.id ? "page" : undefined}
            >
              {visible(id)}
            </a>
          </li>
        ))}
      </ul>
    </nav>
  );
}

export function Field({
  label,
  isLong,
  children,
}: {
  label: string;
  isLong?: boolean;
  children: VNode;
}): VNode {
  return (
    <label class={isLong ? "field long" : "field"}>
      <span>{label}</span>
      {children}
    </label>
  );
}
