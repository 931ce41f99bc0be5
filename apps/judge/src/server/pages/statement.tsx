import { printable, visible } from "@games/core/text";
import type { Statement } from "@games/grader/serving";
import MarkdownIt from "markdown-it";
import type { VNode } from "preact";
import { below } from "../context.js";

const LEVELS_BELOW_THE_PAGE = 2;
const LOWEST_HEADING = 6;

/** With its default settings, MarkdownIt escapes HTML and refuses links that could run a script. */
const markdown = new MarkdownIt();

function htmlOf(text: string, addressOf: (target: string) => string): string {
  const tokens = markdown.parse(text, {});
  const isHeading = ({ tag }: { tag: string }): boolean => /^h\d$/.test(tag);
  const levelOf = ({ tag }: { tag: string }): number => Number(tag.slice(1));
  const top = Math.min(...tokens.filter(isHeading).map(levelOf));
  for (const token of tokens.flatMap((each) => [each, ...(each.children ?? [])])) {
    if (isHeading(token)) {
      token.tag = `h${Math.min(LOWEST_HEADING, levelOf(token) - top + 1 + LEVELS_BELOW_THE_PAGE)}`;
    }
    for (const name of ["src", "href"]) {
      const target = token.attrGet(name);
      if (target !== null) token.attrSet(name, addressOf(String(target)));
    }
  }
  return markdown.renderer.render(tokens, markdown.options, {});
}

export function StatementAndExamples({
  statement,
  path,
}: {
  statement: Statement;
  path: string;
}): VNode {
  const { markdown: text, files, examples } = statement;
  const linkOf = (name: string): string => below(path, "files", name);
  const addressOf = (target: string): string => {
    const own = [...files.keys()].find((name) =>
      `/${target}`.endsWith(`/${markdown.normalizeLink(name)}`),
    );
    return own === undefined ? target : linkOf(own);
  };
  const documents = [...files.keys()].filter((name) => !text?.includes(name));
  return (
    <>
      {(text !== undefined || documents.length > 0) && <h2 id="statement">The exercise</h2>}
      {text !== undefined && (
        <div class="statement" dangerouslySetInnerHTML={{ __html: htmlOf(text, addressOf) }} />
      )}
      {documents.map((name) => (
        <p>
          <a href={linkOf(name)}>Download {visible(name)}</a>
        </p>
      ))}
      {examples.length > 0 && <h2>Examples</h2>}
      {examples.map(({ input, expected }, at) => (
        <div class="example">
          <div>
            <h3>Input {at + 1}</h3>
            <pre>{printable(input)}</pre>
          </div>
          <div>
            <h3>Output {at + 1}</h3>
            <pre>{printable(expected)}</pre>
          </div>
        </div>
      ))}
    </>
  );
}
