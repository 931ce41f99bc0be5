/**
 * Reads what a form sends, within limits on its size, its speed and the memory of all uploads
 * together.
 */
import { Refusal, type SentFile } from "@games/grader/serving";
import { HTTPException } from "hono/http-exception";
import type { IncomingMessage } from "node:http";

const MIB = 2 ** 20;
const SILENCE_SECONDS = 10;
/** Extra room in a request for the form's own data, such as file names and separators. */
const OVERHEAD_BYTES = MIB;
const MOST_AT_ONCE_BYTES = 1024 * MIB;
/** One sender may have this many uploads of the largest size under way. */
const SHARES_OF_A_SENDER = 3;

export class Form {
  readonly #data: FormData;

  constructor(data: FormData) {
    this.#data = data;
  }

  /** Empty if there is no such field. */
  text(name: string): string {
    const value = this.#data.get(name);
    return typeof value === "string" ? value.replaceAll("\r\n", "\n") : "";
  }

  /**
   * The uploaded files. Files without a name are skipped, because a browser sends one for a field
   * in which nothing was chosen.
   */
  files(): Promise<SentFile[]> {
    const files = [...this.#data.values()].filter(
      (value): value is File => typeof value !== "string" && value.name !== "",
    );
    return Promise.all(
      files.map(async (file) => ({
        name: file.name,
        bytes: new Uint8Array(await file.arrayBuffer()),
      })),
    );
  }
}

export class FormReader {
  /** The bytes that are in memory, by their sender. */
  readonly #held = new Map<string, number>();

  #hold(sender: string, bytes: number): number {
    const own = (this.#held.get(sender) ?? 0) + bytes;
    if (own === 0) this.#held.delete(sender);
    else this.#held.set(sender, own);
    return own;
  }

  /** `onChunk` may throw, which stops the reading and leaves the connection open for the answer. */
  static #readBody(incoming: IncomingMessage, onChunk: (chunk: Buffer) => void): Promise<void> {
    return new Promise((resolve, reject) => {
      const silence = setTimeout(() => {
        stop(
          new HTTPException(408, {
            message: `nothing came for ${SILENCE_SECONDS} seconds; send it again`,
          }),
        );
      }, SILENCE_SECONDS * 1000);
      function stop(error?: Error): void {
        clearTimeout(silence);
        incoming.off("data", take);
        if (error) reject(error);
        else resolve();
      }
      function take(chunk: Buffer): void {
        silence.refresh();
        try {
          onChunk(chunk);
        } catch (error) {
          stop(error as Error);
        }
      }
      incoming.on("data", take).once("end", stop);
      incoming.once("error", () => {
        stop(new Refusal("the upload was cut short"));
      });
    });
  }

  /**
   * Reads a form, and passes it to `use`. Its size counts against the sender's memory limit until
   * `use` has finished.
   */
  async read<T>(
    incoming: IncomingMessage,
    sender: string,
    megabytes: number,
    use: (form: Form) => Promise<T>,
  ): Promise<T> {
    const most = megabytes * MIB + OVERHEAD_BYTES;
    const tooLarge = new Refusal(
      `it is larger than ${megabytes} MiB; send only your sources`,
      "too large",
    );
    if (Number(incoming.headers["content-length"]) > most) throw tooLarge;
    const chunks: Buffer[] = [];
    let size = 0;
    try {
      await FormReader.#readBody(incoming, (chunk) => {
        chunks.push(chunk);
        size += chunk.length;
        const own = this.#hold(sender, chunk.length);
        if (size > most) throw tooLarge;
        const all = [...this.#held.values()].reduce((sum, bytes) => sum + bytes);
        // A small upload is always taken, so that large ones cannot shut anybody out.
        const isCrowded = own > SHARES_OF_A_SENDER * most || all > MOST_AT_ONCE_BYTES;
        if (isCrowded && size > OVERHEAD_BYTES / 4) {
          throw new Refusal(
            "too many large uploads are under way; try again in a minute",
            "too many",
          );
        }
      });
      const headers = { "content-type": incoming.headers["content-type"] ?? "" };
      const data = await new Response(Buffer.concat(chunks.splice(0)), { headers })
        .formData()
        .catch(() => {
          throw new Refusal("this is not what the page's form sends");
        });
      return await use(new Form(data));
    } finally {
      this.#hold(sender, -size);
    }
  }
}
