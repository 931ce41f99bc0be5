/**
 * This runs in the student's browser. The function's source text is put into the page, so it cannot
 * use imports or anything else from outside its own body.
 */

/**
 * Lets the form take a dropped folder, and tells its errors in place. The form works without this
 * too.
 */
export function improveUpload(): void {
  const form = document.querySelector<HTMLFormElement>("#upload");
  const status = document.querySelector("#upload-status");
  if (!form || !status) return;
  const NOT_WORK =
    /(^|\/)(\.git|\.idea|\.vs|\.gradle|\.?venv|node_modules|__pycache__|obj\/(Debug|Release)|target\/(debug|release))\/|\.(class|pdb|exe)$/;
  const say = (text: string, isError = false): void => {
    status.textContent = text;
    status.className = isError ? "bad" : "";
  };
  let chosen: [path: string, file: File][] = [];
  let isSending = false;

  function choose(files: typeof chosen): void {
    chosen = files.filter(([path]) => !NOT_WORK.test(path));
    const [path = "nothing"] = chosen[0] ?? [];
    say(chosen.length > 1 ? `Chosen: ${chosen.length} files.` : `Chosen: ${path}.`);
  }

  async function filesIn(entry: FileSystemEntry): Promise<typeof chosen> {
    const path = entry.fullPath.slice(1);
    if (entry.isFile) {
      const file = await new Promise<File>((resolve, reject) => {
        (entry as FileSystemFileEntry).file(resolve, reject);
      });
      return [[path, file]];
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const found: typeof chosen = [];
    // The browser gives a folder's entries in batches of about a hundred, so read until there are
    // no more.
    while (!NOT_WORK.test(`${path}/`)) {
      const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => {
        reader.readEntries(resolve, reject);
      });
      if (batch.length === 0) break;
      found.push(...(await Promise.all(batch.map(filesIn))).flat());
    }
    return found;
  }

  async function takeDrop({ items, files }: DataTransfer): Promise<void> {
    const entries = Array.from(items).flatMap((item) => item.webkitGetAsEntry() ?? []);
    const loose = Array.from(files, (file): [string, File] => [file.name, file]);
    choose(entries.length > 0 ? (await Promise.all(entries.map(filesIn))).flat() : loose);
  }

  async function send(sent: HTMLFormElement): Promise<void> {
    const body = new FormData(sent);
    body.delete("files");
    for (const [path, file] of chosen) body.append("files", file, path);
    const megabytes = Number(sent.dataset.megabytes);
    if (chosen.reduce((sum, [, { size }]) => sum + size, 0) > megabytes * 2 ** 20) {
      say(`That is larger than ${megabytes} MiB. Send only your sources.`, true);
      return;
    }
    say("Sending…");
    const response = await fetch(sent.action, {
      method: "POST",
      body,
      headers: { accept: "application/json" },
    });
    const { page, error } = (await response.json()) as { page?: string; error?: string };
    if (page === undefined) say(`Not taken: ${error}.`, true);
    else location.assign(page);
  }

  for (const input of form.querySelectorAll<HTMLInputElement>("input[type=file]")) {
    input.addEventListener("change", () => {
      choose(Array.from(input.files ?? [], (file) => [file.webkitRelativePath || file.name, file]));
      // So the same file can be chosen again after it was changed.
      input.value = "";
    });
  }
  form.querySelector("textarea")?.addEventListener("input", () => {
    chosen = [];
    say("");
  });
  // A drop beside the form would otherwise open the file, and leave the page.
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    form.scrollIntoView({ block: "nearest" });
    takeDrop(event.dataTransfer).catch(() => {
      say("That could not be read. Try it as a zip.", true);
    });
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (isSending) return;
    isSending = true;
    send(form)
      .catch(() => {
        say(
          "Not sent: the judge did not answer, or a file has changed since you chose it. Choose your work again, and send it.",
          true,
        );
      })
      .finally(() => {
        isSending = false;
      });
  });
}
