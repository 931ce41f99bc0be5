import { SERVING_LIMITS } from "@games/grader/serving";
import type { VNode } from "preact";
import { Field } from "./layout.js";

/** The file that pasted code is saved as, by its language. */
export const PASTED_FILES: ReadonlyMap<string, string> = new Map([
  ["Java", "Main.java"],
  ["C#", "Program.cs"],
  ["Python", "main.py"],
  ["JavaScript", "main.js"],
  ["C", "main.c"],
  ["C++", "main.cpp"],
  ["Go", "main.go"],
  ["Rust", "main.rs"],
]);

interface UploadProps {
  readonly action: string;
  readonly asksName: boolean;
  /** The name of the file that the student sent last. */
  readonly lastFile: string | undefined;
}

export function UploadForm({ action, asksName, lastFile }: UploadProps): VNode {
  const hasPasted = [...PASTED_FILES.values()].includes(lastFile ?? "");
  return (
    <form
      id="upload"
      method="post"
      action={action}
      enctype="multipart/form-data"
      data-megabytes={SERVING_LIMITS.uploadMegabytes}
    >
      {asksName && (
        <Field label="Your full name">
          <input name="name" required autocomplete="name" maxLength={SERVING_LIMITS.name} />
        </Field>
      )}
      <div class="drop">
        <p>Drop a zip, a folder or your files here.</p>
        <div class="row">
          <label class="pick">
            Choose a zip or files
            <input type="file" name="files" multiple />
          </label>
          <label class="pick">
            Choose a folder
            <input type="file" name="files" {...{ webkitdirectory: "" }} />
          </label>
        </div>
        <details open={hasPasted}>
          <summary>Or paste your code</summary>
          <Field label="Language">
            <select name="language">
              <option value="">Choose…</option>
              {[...PASTED_FILES].map(([language, file]) => (
                <option value={language} selected={file === lastFile}>
                  {language}
                </option>
              ))}
            </select>
          </Field>
          <Field label="Code">
            <textarea name="code" rows={10} spellcheck={false} autocapitalize="off" />
          </Field>
        </details>
      </div>
      <p id="upload-status" role="status" />
      <button class="primary">Send</button>
    </form>
  );
}
