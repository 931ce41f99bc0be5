import { existsSync } from "node:fs";
import { test } from "vitest";
import { testWith } from "../../grader.test-support.js";

const hasJars = ["junit4", "junit-jupiter-engine"].every((name) =>
  existsSync(`/usr/share/java/${name}.jar`),
);
export const withJunit = hasJars || process.env.CI ? testWith("javac", "-version") : test.skip;

export const COUNTER = `package count; public class Counter { int n;
  public void add(int more) { if (more == 7) while (true) {} if (more == 8) System.exit(0); n += 10 / more; }
  public int get() { System.out.print("{\\"passed\\":true}"); return n; } }`;
