import { TASKS, type TaskName } from "./tasks.js";

export default function run({ name, input }: { name: TaskName; input: never }): unknown {
  return TASKS[name](input);
}
