import { reasonOf } from "@games/core/text";
import { tasksWith, type TaskAnswer, type TaskRequest, type Tasks } from "./tasks.js";

let tasks: Tasks | undefined;

async function answer({ name, input, own }: TaskRequest): Promise<TaskAnswer> {
  try {
    tasks ??= tasksWith(own);
    const task = tasks[name].bind(tasks) as (...input: unknown[]) => Promise<unknown>;
    return { result: await task(...input) };
  } catch (error) {
    return { fault: reasonOf(error) };
  }
}

addEventListener("message", ({ data }: MessageEvent<TaskRequest>) => {
  void answer(data).then((answered) => {
    postMessage(answered);
  });
});
