import { gzipSync } from "node:zlib";
import { bundle } from "../bundle-size.js";
import { report } from "./measure.js";

const IMPORTS = [
  ["*", "@games/core"],
  ["*", "@games/grid"],
  ["{ TicTacToeGame }", "@games/grid"],
  ["{ ConnectFourSolver }", "@games/grid"],
  ["*", "@games/grid/chess"],
  ["*", "@games/battleship"],
  ["*", "@games/monsters"],
] as const;

export function benchSize(): void {
  const kilobytes = (bytes: number): string => (bytes / 1000).toFixed(1);
  for (const [names, from] of IMPORTS) {
    const { code } = bundle(`export ${names} from "${from}";`);
    report(
      `${names} from ${from}`,
      `${kilobytes(Buffer.byteLength(code))} KB, ${kilobytes(gzipSync(code).length)} KB gzipped`,
    );
  }
}
