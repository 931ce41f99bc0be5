import { expect, test } from "vitest";
import { fileOf } from "../grader.test-support.js";
import { linksSheet, readRosterFile, withPeople } from "./members.js";

const peopleIn = async (content) => (await readRosterFile(fileOf("roster.csv", content))).people;

test.each([
  ["a list", "Ann Lee\nБорис\n"],
  ["a list from Windows", Buffer.from("\ufeffAnn Lee \r\n\r\nБорис", "utf16le")],
  ["a column with a heading", "Number;Name;Mail\n1;Ann Lee;a@example.org\n2;Борис;\n"],
  ["two columns", "First name,Last name\nAnn,Lee\nБорис,\n"],
  [
    "Canvas's gradebook",
    "Student,ID,Quiz (1),Exam (2)\n Points Possible,,5,9\nAnn Lee,7,,\nБорис,8,,\n",
  ],
])("a roster may be %s", async (_, content) => {
  expect((await peopleIn(content)).map(({ name }) => name)).toEqual(["Ann Lee", "Борис"]);
});

test("a roster that is given again keeps every link, and two of one name stay two", async () => {
  const { members } = withPeople([], await peopleIn("Ann Lee\nAnn Lee\nBo\n"));
  const again = withPeople(members, await peopleIn("Cy\nAnn Lee\nAnn Lee\n")).members;
  expect(again.slice(0, 3)).toEqual(members);
  expect(again.map(({ id }) => id)).toEqual(["1-ann-lee", "2-ann-lee", "3-bo", "4-cy"]);
});

test("a download's work goes only to somebody who is sure to be meant", () => {
  const { members } = withPeople([], [{ name: "Ann Lee" }, { name: "Ann Lee" }, { name: "Bo Li" }]);
  const sent = ["Ann Lee", "Li, Bo"].map((name, id) => ({
    name,
    site: { system: "moodle", id: `${id}` },
  }));
  expect(withPeople(members, sent).ids).toEqual(["4-ann-lee", "3-bo-li"]);
});

test("a name is no formula in the sheet of links", () => {
  expect(linksSheet([{ name: "=1+1" }], () => "link")).toBe("name,link\n'=1+1,link\n");
});

test("work is never given to a guest, or to a student whose name two in a download have", () => {
  const { members } = withPeople([], [{ name: "Bo Li", isGuest: true }, { name: "Ann Lee" }]);
  const sent = ["Bo Li", "Ann Lee", "Ann Lee"].map((name, id) => ({
    name,
    site: { system: "moodle", id: `${id}` },
  }));
  expect(withPeople(members, sent).ids).toEqual(["3-bo-li", "4-ann-lee", "5-ann-lee"]);
});

test("two of one name are told apart by the rest of their rows", async () => {
  expect(await peopleIn("Name,Surname,Mail\nAnn,Lee,a1\nAnn,Lee,a2\nAnn,Po,a3\n")).toEqual(
    ["Ann Lee (a1)", "Ann Lee (a2)", "Ann Po"].map((name) => ({ name })),
  );
});
