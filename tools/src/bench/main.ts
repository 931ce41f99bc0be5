import { availableParallelism, cpus } from "node:os";
import { Argument, program } from "commander";
import { benchJudge } from "./judge.js";

const BENCHMARKS: Record<string, () => void | Promise<void>> = {
  judge: benchJudge,
};

program
  .name("pnpm bench")
  .addArgument(new Argument("[names...]", "all when absent").choices(Object.keys(BENCHMARKS)))
  .parse();

console.log(`Node ${process.version}, ${availableParallelism()} × ${cpus()[0]?.model ?? "CPU"}`);
for (const name of program.args.length > 0 ? program.args : Object.keys(BENCHMARKS)) {
  console.log(name);
  try {
    await BENCHMARKS[name]?.();
  } catch (error) {
    console.error(`  ${error instanceof Error ? error.message : String(error)}`);
    process.exitCode = 1;
  }
}
