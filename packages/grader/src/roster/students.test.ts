import { expect, test } from "vitest";
import { fileOf, folderOf, mapFiles, zipBytes } from "../grader.test-support.js";
import { openDownload } from "./items.js";
import { labelsOf, openRoster, readRoster } from "./students.js";

async function read(source) {
  const download = await openDownload(source, undefined);
  const { students, notGraded } = await readRoster(download.items);
  const rows = [];
  for (const [student, label] of labelsOf(students, ({ name }) => name)) {
    const files = await Promise.all(
      student.list().map(async (entry) => `${entry.name}=${Buffer.from(await entry.read())}`),
    );
    rows.push(`${label} | ${files.sort().join(" ")} | ${student.feedbackPath}`);
  }
  download.close();
  return [...rows.sort(), ...notGraded.map((name) => `not graded: ${name}`)];
}

test.each([
  [
    "Moodle",
    {
      "Ана Иванова_11_assignsubmission_file/src/Main.java": "a",
      "Ана Иванова_11_assignsubmission_onlinetext/onlinetext.html": "",
      "Ана Иванова_12_assignsubmission_file_/main.py": "b",
      "Bob Li_13_assignsubmission_file_my_main.py": "c",
      "Cat Wu_14_assignsubmission_onlinetext_onlinetext.html": "",
    },
    [
      "Bob Li | my_main.py=c | Bob Li_13_assignsubmission_file_feedback.html",
      "Ана Иванова (11) | src/Main.java=a | Ана Иванова_11_assignsubmission_file_feedback.html",
      "Ана Иванова (12) | main.py=b | Ана Иванова_12_assignsubmission_file_feedback.html",
      "not graded: Cat Wu (sent only text or a link)",
    ],
  ],
  [
    "Canvas",
    {
      "leeann_7_98_Main.java": "old",
      "leeann_7_101_Main-1.java": "new",
      "leeann_7_100_my_1_Card.java": "c",
      "libob_LATE_8_102_main.py": "b",
      "LATE_anon_x9Kq2_103_main.py": "d",
      "wucat_9_link.html": "",
      "ngzoe_6_104_main-2.js": "require('./part-1')",
      "ngzoe_6_105_part-1.js": "e",
      "ngzoe_6_106_data-1.txt": "f",
      "ngzoe_6_107_data-2.txt": "g",
      "orrcy_5_108_exam.zip": "h",
      "orrcy_5_109_notes.pdf": "i",
    },
    [
      "anon_x9Kq2 | main.py=d | LATE_anon_x9Kq2_103_feedback.txt",
      "leeann | Main.java=new my_1_Card.java=c | leeann_7_101_feedback.txt",
      "libob | main.py=b | libob_LATE_8_102_feedback.txt",
      "ngzoe | data-1.txt=f data-2.txt=g main.js=require('./part-1') part-1.js=e | ngzoe_6_105_feedback.txt",
      "orrcy | exam.zip=h notes.pdf=i | orrcy_5_108_feedback.zip",
      "not graded: wucat (sent only text or a link)",
    ],
  ],
  [
    "Blackboard",
    {
      "Lab_2_al7_attempt_2026-03-01-09-00-00_Draft.java": "old",
      "Lab_2_al7_attempt_2026-03-02-09-00-00_Main.java": "new",
      "Lab_2_al7_attempt_2026-03-02-09-00-00.txt": "Name: Ann Lee (al7)\r\nAssignment: Lab 2\r\n",
      "Lab_2_bo_li_attempt_2026-03-01-09-00-00_Main.java": "b",
      "Lab_2_cy_li_attempt_2026-03-02-09-00-00_Main.java": "c",
    },
    [
      "Ann Lee | Main.java=new | al7.html",
      "bo_li | Main.java=b | bo_li.html",
      "cy_li | Main.java=c | cy_li.html",
    ],
  ],
  [
    "GitHub Classroom",
    {
      "exam-ann-lee/main.py": "a",
      "exam-ann-lee/.git/HEAD": "",
      "exam-cy-ann-lee/main.py": "b",
      "classroom_roster.csv":
        '"identifier","github_username","github_id","name"\n"al7","Ann-Lee","1","Ann Lee"\n',
    },
    [
      "al7 | main.py=a | exam-ann-lee.html",
      "exam-cy-ann-lee | main.py=b | exam-cy-ann-lee.html",
      "not graded: classroom_roster.csv",
    ],
  ],
  [
    "no site, beside earlier reports",
    {
      "ann_2026_01_exam.py": "a",
      "bob_2026_01_exam.py": "b",
      "grades.csv": "",
      "grades.html": "",
      "pages/ann.html": "",
      "copies/.extracted": "",
    },
    [
      "ann_2026_01_exam | ann_2026_01_exam.py=a | ann_2026_01_exam.html",
      "bob_2026_01_exam | bob_2026_01_exam.py=b | bob_2026_01_exam.html",
      ...["copies", "grades.csv", "grades.html", "pages"].map((name) => `not graded: ${name}`),
    ],
  ],
])(
  "a download from %s is read from a folder, a zip, and either around its folder",
  async (_, files, expected) => {
    const wrapped = mapFiles(files, (name, text) => [`class/${name}`, text]);
    const sources = [
      folderOf(files),
      folderOf(wrapped),
      fileOf("class.zip", zipBytes(files)),
      fileOf("class.zip", zipBytes(wrapped)),
    ];
    for (const source of sources) expect(await read(source)).toEqual(expected);
  },
);

test("a class's zip may hold far more than one submission may", async () => {
  const files = Array.from({ length: 12_000 }, (_, n) => [`student${n % 1000}/${n}.py`, ""]);
  const download = await openDownload(
    fileOf("class.zip", zipBytes(Object.fromEntries(files))),
    undefined,
  );
  download.close();
  expect((await readRoster(download.items)).students).toHaveLength(1000);
});

test.each([
  [{ "2026/exam/ann/main.py": "", "2026/exam/bob.zip": "", "notes.txt": "" }, ["ann", "bob"]],
  [{ "ann/main.py": "", "ann/deck.py": "" }, ["ann"]],
  [{ "ann/game.py": "import deck", "ann/deck.py": "" }, ["ann"]],
  [{ "ann/game/a.py": "", "ann/tests/b.py": "" }, ["ann"]],
])("the folder %j has the students %j", async (files, names) => {
  const { students } = await openRoster(folderOf(files), [], undefined);
  expect(students.map(({ name }) => name)).toEqual(names);
});

test("a folder that is taken for the class is named, with its students", async () => {
  const source = folderOf({ "class/ann/main.py": "print(1)", "class/bob/main.py": "print(2)" });
  const roster = await openRoster(source, [], undefined);
  roster.close();
  expect(roster.doubt).toMatch(/class\/? was taken for the class, so the students are ann, bob/);
});
