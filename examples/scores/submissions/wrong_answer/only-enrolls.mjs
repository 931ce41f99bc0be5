// It never looks at who is enrolled already.
import { readFileSync } from "node:fs";

for (const line of readFileSync(0, "utf8").split("\n")) {
  const [command, name] = line.split(" ");
  if (command === "Enroll") console.log(`Enrolled ${name}`);
}
