/** Makes this program a chess engine that speaks the Universal Chess Interface (UCI). */
import { once } from "node:events";
import { MessageChannel, receiveMessageOnPort, type MessagePort } from "node:worker_threads";
import type { RatedOpponents } from "@games/core";
import { quote, reasonOf, splitWords } from "@games/core/text";
import { say } from "../io/output.js";
import { Pool } from "../workers/pool.js";
import { parseGo, parsePosition, type Go, type UciPosition } from "./parse.js";

declare const APP_VERSION: string;

type Ratings = Pick<RatedOpponents<unknown>, "lowest" | "highest">;

/**
 * Every command of the protocol, even those that are ignored here. Otherwise an argument of an
 * ignored command could be read as a command.
 */
const COMMANDS = [
  ...["uci", "isready", "setoption", "position", "go", "stop", "quit"],
  ...["debug", "register", "ucinewgame", "ponderhit"],
];
const USUAL_ELO = 1500;
/** UCI's answer when there is no move to give. */
const NULL_MOVE = "0000";

/** Prints the reports that are still queued when the search's result arrives. */
function printLateReports(reports: MessagePort): void {
  while (true) {
    const report = receiveMessageOnPort(reports);
    if (!report) return;
    say(report.message as string);
  }
}

export class UciServer {
  readonly #ratings: Ratings;
  readonly #pool = new Pool(1);
  /**
   * Undefined after an invalid `position` command, since a move for the old position would mislead.
   */
  #position: UciPosition | undefined = { fen: undefined, moves: [] };
  #limitsStrength = false;
  #elo = USUAL_ELO;
  /** Settles when every `go` so far has been answered. */
  #answered = Promise.resolve();
  /** The searches that have not been answered. */
  readonly #pending = new Map<AbortController, Go>();

  constructor(ratings: Ratings) {
    this.#ratings = ratings;
  }

  /** False after `quit`. As the protocol asks, unknown words before a command are passed over. */
  runCommand(line: string): boolean {
    const all = splitWords(line);
    const start = all.findIndex((word) => COMMANDS.includes(word));
    const [command, ...words] = start === -1 ? [] : all.slice(start);
    try {
      if (command === "uci") this.#introduce();
      else if (command === "isready") say("readyok");
      else if (command === "setoption") this.#setOption(words.join(" "));
      else if (command === "position") this.#setPosition(words);
      else if (command === "go") this.#go(words);
      else if (command === "stop" || command === "quit") this.#stop(() => true);
    } catch (error) {
      say(`info string ${reasonOf(error)}`);
      // The other program waits for an answer to every `go`.
      if (command === "go") say(`bestmove ${NULL_MOVE}`);
    }
    return command !== "quit";
  }

  /** A search with a limit is finished first, so that commands can be piped in. */
  async close(): Promise<void> {
    this.#stop((go) => go.isInfinite);
    await this.#answered;
    await this.#pool.close();
  }

  #introduce(): void {
    const { lowest, highest } = this.#ratings;
    say(`id name games ${APP_VERSION}`);
    say("id author the games project");
    say("option name UCI_LimitStrength type check default false");
    say(`option name UCI_Elo type spin default ${USUAL_ELO} min ${lowest} max ${highest}`);
    say("uciok");
  }

  #setOption(text: string): void {
    const [, name = "", value = ""] = /^name (.*?)(?: value (.*))?$/.exec(text.toLowerCase()) ?? [];
    if (name === "uci_limitstrength") this.#limitsStrength = value === "true";
    else if (name === "uci_elo") this.#setElo(Number(value));
    else throw new Error(`there is no option ${quote(name)}`);
  }

  #setElo(elo: number): void {
    const { lowest, highest } = this.#ratings;
    const isInRange = elo >= lowest && elo <= highest;
    if (!isInRange) throw new Error(`UCI_Elo must be from ${lowest} to ${highest}`);
    this.#elo = elo;
  }

  #stop(isMeant: (go: Go) => boolean): void {
    for (const [stopping, go] of this.#pending) if (isMeant(go)) stopping.abort();
  }

  #setPosition(words: readonly string[]): void {
    // It stays undefined if the parser throws.
    this.#position = undefined;
    this.#position = parsePosition(words);
  }

  #go(words: readonly string[]): void {
    if (!this.#position) throw new Error("there is no position to search");
    const go = parseGo(words, this.#position);
    const stopping = new AbortController();
    const elo = this.#limitsStrength ? this.#elo : undefined;
    this.#pending.set(stopping, go);
    this.#answered = this.#answered.then(async () => {
      const move = await this.#search({ ...go, search: { ...go.search, elo } }, stopping.signal);
      if (go.isInfinite && !stopping.signal.aborted) await once(stopping.signal, "abort");
      this.#pending.delete(stopping);
      say(`bestmove ${move}`);
    });
  }

  async #search({ search, aimMs, mostMs }: Go, signal: AbortSignal): Promise<string> {
    const stop = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
    if (signal.aborted) Atomics.store(stop, 0, 1);
    signal.addEventListener("abort", () => Atomics.store(stop, 0, 1));
    const { port1: reports, port2: port } = new MessageChannel();
    reports.on("message", say);
    try {
      const task = { search, aimMs, mostMs, askedAt: Date.now(), stop, port };
      const move = await this.#pool.run("searchForUci", task, undefined, [port]);
      return move ?? NULL_MOVE;
    } catch (error) {
      say(`info string ${reasonOf(error)}`);
      return NULL_MOVE;
    } finally {
      printLateReports(reports);
      reports.close();
    }
  }
}
