import { reasonOf } from "@games/core/text";
import { TASKS, type TaskAnswer, type TaskName } from "./tasks.js";

async function answer(name: TaskName, input: unknown[]): Promise<TaskAnswer> {
  try {
    const task = TASKS[name].bind(TASKS) as (...input: unknown[]) => Promise<unknown>;
    return { result: await task(...input) };
  } catch (error) {
    return { fault: reasonOf(error) };
  }
}

addEventListener("message", ({ data }: MessageEvent<{ name: TaskName; input: unknown[] }>) => {
  void answer(data.name, data.input).then((answered) => {
    postMessage(answered);
  });
});
