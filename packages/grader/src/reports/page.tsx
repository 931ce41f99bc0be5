/**
 * The parts that the class's page and a student's page share. A page is one self-contained file,
 * and loads nothing from the network.
 */
import { printable, visible } from "@games/core/text";
import { createHash } from "node:crypto";
import type { VNode } from "preact";
import { renderToString } from "preact-render-to-string";
import type { Result } from "../model/result.js";
import { textReport } from "./text.js";

const STYLE = `
:root { color-scheme: light dark; background: Canvas; --line: #8884; --soft: #8881; --bar: #2b66b0; --good: #16702f; --bad: #bd2727; --warning: #855800; --faint: #606060; }
@media (prefers-color-scheme: dark) { :root { --bar: #5b9bea; --good: #4ac26b; --bad: #ff7b72; --warning: #e3b341; --faint: #aaa; } }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 66rem; margin: 1.5rem auto; padding: 0 1rem; overflow-wrap: anywhere; }
h1 { font-size: 1.6rem; margin-bottom: .2rem; }
h2 { font-size: 1.15rem; margin: 2rem 0 .5rem; }
a { color: var(--bar); }
table { border-collapse: collapse; width: 100%; }
th, td { text-align: left; padding: .35rem .5rem; border-bottom: 1px solid var(--line); vertical-align: top; }
th { overflow-wrap: normal; }
th button { all: unset; cursor: pointer; }
th button:focus-visible { outline: 2px solid var(--bar); }
th button::after { content: " ↕"; color: var(--faint); white-space: pre; }
th[aria-sort=ascending] button::after { content: " ↑"; }
th[aria-sort=descending] button::after { content: " ↓"; }
.number { text-align: right; font-variant-numeric: tabular-nums; white-space: nowrap; }
.name { min-width: 9rem; }
.verdict { white-space: nowrap; font-weight: 600; }
.heading { font-weight: 700; } .good { color: var(--good); } .bad { color: var(--bad); } .warning { color: var(--warning); } .faint { color: var(--faint); }
.figures { display: flex; flex-wrap: wrap; gap: .6rem; margin: 1rem 0; }
.figures div { flex: 1 1 5rem; padding: .6rem .8rem; border-radius: 6px; background: var(--soft); }
.figures b { display: block; font-size: 1.5rem; white-space: nowrap; }
.histogram { display: flex; align-items: end; gap: 3px; height: 11rem; text-align: center; font-size: .8rem; }
.histogram > div { flex: 1; min-width: 0; white-space: nowrap; }
.bar { background: var(--bar); border-radius: 2px; min-height: 1px; }
.tally td:last-child { width: 25%; vertical-align: middle; }
.tally .bar { height: .9rem; }
.rules td, .rules th[scope=col] { text-align: center; padding: .35rem .2rem; min-width: 1.3rem; }
.rules th:first-child { text-align: left; position: sticky; left: 0; background: Canvas; }
.rules th[scope=row] { font-weight: normal; }
.lost { background: #f002; font-weight: 700; }
.scroll { overflow-x: auto; }
.report { font: 13px/1.5 ui-monospace, monospace; background: var(--soft); padding: .8rem; border-radius: 6px; }
.report div { white-space: pre-wrap; min-height: 1.5em; padding-left: 4ch; text-indent: -4ch; }
summary { cursor: pointer; padding: .3rem 0; }
@media (max-width: 40rem) {
  .wide, th:not([aria-sort]) button::after { display: none; }
  table { font-size: .85rem; }
  th, td { padding: .35rem .2rem; }
  .name { min-width: 5rem; }
  .histogram { font-size: .7rem; }
  .tally td:last-child { width: 15%; }
}
`;

/** Text from a student or a file. Preact escapes markup, and this shows control characters too. */
export const Text = ({ children }: { children: string }): VNode => <>{printable(children)}</>;

export type Figure = readonly [label: string, value: string | number];

export function Figures({ figures }: { figures: readonly Figure[] }): VNode {
  return (
    <div class="figures">
      {figures.map(([label, value]) => (
        <div>
          <b>{value}</b>
          {label}
        </div>
      ))}
    </div>
  );
}

export function Report({ result }: { result: Result }): VNode {
  return (
    <div class="report">
      {textReport(result).map(({ text, tone }) => (
        <div class={tone}>
          <Text>{text}</Text>
        </div>
      ))}
    </div>
  );
}

/** What a page has beside its body. */
export interface PageOptions {
  /**
   * The page's script. The page's security policy blocks every other script, even one that a
   * student's text might add.
   */
  readonly script?: string;
  /** More rules of CSS. */
  readonly style?: string;
  /**
   * The page comes from a server, so it is allowed to send forms to that server and to fetch from
   * it.
   */
  readonly isServed?: boolean;
}

const SERVED_POLICY = "; connect-src 'self'; form-action 'self'; img-src 'self'; base-uri 'none'";

/** A whole page of HTML, with its title as its heading. */
export function renderPage(title: string, body: VNode, options: PageOptions = {}): string {
  const { script = "", style = "", isServed } = options;
  const hash = createHash("sha256").update(script).digest("base64");
  const allowed = script === "" ? "" : `; script-src 'sha256-${hash}'`;
  const policy = `default-src 'none'; style-src 'unsafe-inline'${allowed}${isServed ? SERVED_POLICY : ""}`;
  const page = (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content={policy} />
        <title>{visible(title)}</title>
        <style dangerouslySetInnerHTML={{ __html: STYLE + style }} />
      </head>
      <body>
        <main>
          <h1>{visible(title)}</h1>
          {body}
        </main>
        {script !== "" && <script dangerouslySetInnerHTML={{ __html: script }} />}
      </body>
    </html>
  );
  return `<!doctype html>\n${renderToString(page)}\n`;
}
