import { sayOnStderr, say } from "../io/output.js";
import { describeStatistics } from "../saves/statistics.js";

export async function stats(): Promise<void> {
  const { lines, leftOut } = await describeStatistics();
  for (const line of leftOut) sayOnStderr(line);
  say(lines.join("\n"));
}
