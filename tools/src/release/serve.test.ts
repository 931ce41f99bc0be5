import { readFileSync } from "node:fs";
import path from "node:path";
import { expect } from "vitest";
import { PATIENT } from "../../../apps/judge/src/judge.test-support.js";
import { REWORDED, send, startClass } from "../../../apps/judge/src/server/server.test-support.js";
import {
  example,
  fileOf,
  folderOf,
  zipBytes,
} from "../../../packages/grader/src/grader.test-support.js";
import { button, faultsOf, hears, PHONE, test } from "./site.test-support.js";

const WORKSHEET = `Identifier,Full name,Status,Grade,Maximum Grade
Participant 11,Ann Lee,,,50.00
Participant 12,Bo Li,,,50.00
`;

const link = (page, name) => page.getByRole("link", { name, exact: true }).first();
const sees = (page, text) => page.getByText(text).first().waitFor();

async function downloaded(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), link(page, name).click()]);
  return readFileSync(await file.path());
}

async function expectNoFaults(page) {
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    expect(await faultsOf(page)).toEqual([]);
  }
}

test("a student reads why a zip fails and sends the right one, and the instructor has the last word", async ({
  open,
}) => {
  const { links, instructor } = await startClass(WORKSHEET, PATIENT, "monsters");
  const teacher = await open(instructor);
  const student = await open(links[0], PHONE);
  async function upload(files) {
    await student.getByLabel("Choose a zip or files").setInputFiles(fileOf("work.zip", files));
    await button(student, "Send").click();
  }
  await expectNoFaults(student);
  await upload("damaged");
  await hears(student, "the zip is broken");
  await upload(zipBytes(example("monsters-java", ["DAMAGE_BONUS = 30", "DAMAGE_BONUS = 40"])));
  await sees(student, "Smallest script that shows it");
  await expectNoFaults(student);
  await upload(zipBytes(example("monsters-java")));
  await sees(student, "The mark that counts is 100 of 100");
  expect(String(await downloaded(student, "Download the zip to upload to SoftUni"))).toContain(
    "core/ManagerControllerImpl.java",
  );

  // The page was opened before anything was sent.
  await teacher.locator("#scores").getByText("accepted").waitFor();
  await expectNoFaults(teacher);
  await link(teacher, "Ann Lee").click();
  await teacher.getByText("Change the mark").click();
  await teacher.getByLabel("Score out of 100").fill("90");
  await teacher.getByLabel("Comment").fill("Explain your fight");
  await button(teacher, "Save the mark").click();
  await sees(teacher, "The mark that counts is 90");
  await expectNoFaults(teacher);
  await link(teacher, "Back to the class").click();
  await teacher.getByText("Regrade", { exact: true }).click();
  await button(teacher, "Regrade everyone").click();
  await sees(teacher, "No score.");
  expect(String(await downloaded(teacher, "The gradebook, filled in"))).toContain(
    "Ann Lee,,45.00,",
  );
  await student.reload();
  await sees(student, "Explain your fight");
});

test("code is pasted by keyboard, a folder is chosen, and a shared wording is accepted with one button", async ({
  open,
}) => {
  const { links, instructor } = await startClass();
  const student = await open(links[0]);
  for (const keys of ["Tab", "Tab", "Tab", "Enter", "Tab"]) await student.keyboard.press(keys);
  await student.keyboard.type("JavaS");
  await student.keyboard.press("Tab");
  await student.keyboard.insertText(REWORDED);
  for (const keys of ["Tab", "Enter"]) await student.keyboard.press(keys);
  await sees(student, "The mark that counts is 50");

  const work = folderOf({
    "work/main.js": 'require("./lib/greet.js")',
    "work/lib/greet.js": REWORDED,
    "work/node_modules/a.js": "",
  });
  await student.getByLabel("Choose a folder").setInputFiles(path.join(work, "work"));
  await hears(student, "Chosen: 2 files.");
  await button(student, "Send").click();
  await sees(student, "from attempt 2");

  await send(links[1], `${REWORDED} // mine`);
  const teacher = await open(instructor, PHONE);
  await expectNoFaults(teacher);
  await button(teacher, "Accept “Hi <name>”").click();
  await sees(teacher, "Bo Li: 50 is now 100");
});
