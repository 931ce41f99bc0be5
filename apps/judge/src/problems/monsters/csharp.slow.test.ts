import { expect } from "vitest";
import {
  echoTests,
  example,
  folderOf,
  mapFiles,
  messages,
  moveTo,
  ONE_TEST,
  testWith,
} from "../../../../../packages/grader/src/grader.test-support.js";
import { checkExam } from "./exam.test-support.js";

const withDotnet = testWith("dotnet", "--list-sdks");
const exam = (...edits) => example("monsters-csharp", ...edits);

withDotnet("an old project is found among others, built and marked out of 150", async () => {
  const result = await checkExam(
    folderOf({
      ...mapFiles(exam(), (name, text) => [`Exam/${name}`, text]),
      "Exam/obj/Debug/Info.cs": "not C#",
      "Cars/Cars.csproj": "<Project />",
      "Cars/Car.cs": "not C# either",
    }),
  );
  expect(result).toMatchObject({
    verdict: "accepted",
    points: { earned: 150, possible: 150 },
    ran: { language: "C#", entry: "Exam/ManagerController.cs", through: "classes" },
  });
  expect(messages(result)).toEqual([
    expect.stringMatching(/^warning: .*left out: Cars\/Cars.csproj/),
  ]);
});

withDotnet("dotnet run builds the current folder once, and keeps within the limits", async () => {
  moveTo(folderOf(exam()));
  expect(
    await checkExam(undefined, { cmd: "dotnet run", tests: ONE_TEST, timeLimit: 3 }),
  ).toMatchObject({ score: 100, ran: { through: "main" } });
});

withDotnet(
  "a Main that does not compile, and a controller that needs arguments, are only warned of",
  async () => {
    const injected = exam([
      "private readonly Arena arena = new Arena();",
      "private readonly Arena arena; public ManagerController(Arena given) { arena = given; }",
    ]);
    const result = await checkExam(folderOf(injected), { tests: ONE_TEST, through: "classes" });
    expect([result.score, ...messages(result)]).toEqual([
      100,
      expect.stringMatching(/^warning: .*own Main cannot be built[^]*StartUp.cs:\d+: CS7036/),
      expect.stringMatching(
        /^warning: ManagerController has no public constructor without parameters/,
      ),
    ]);
  },
);

withDotnet(
  "a controller that returns a rule's message gets an error that quotes the rule",
  async () => {
    const catching = exam([
      'throw new ArgumentException($"Player {username} already exists!");',
      'return $"Player {username} already exists!";',
    ]);
    const result = await checkExam(folderOf(catching), { shrinkTime: 0 });
    expect([result.verdict, ...messages(result)]).toEqual([
      "wrong-answer",
      expect.stringMatching(/^error: .*SHOULD NOT handle exceptions/),
    ]);
  },
);

withDotnet(
  "a controller finds its own classes by reflection, and the project's usings count",
  async () => {
    const seeking = exam(
      [
        "bool isMagic =",
        'Assembly.GetCallingAssembly().GetType("Card", true); Assembly.GetEntryAssembly().GetType("Card", true); bool isMagic =',
      ],
      ["</Project>", '<ItemGroup><Using Include="System.Reflection" /></ItemGroup></Project>'],
    );
    expect(
      await checkExam(folderOf(seeking), { tests: ONE_TEST, through: "classes" }),
    ).toMatchObject({
      score: 100,
      findings: [],
    });
  },
);

withDotnet("a compile error has its file and line", async () => {
  const result = await checkExam(folderOf(exam(["Health += 40", "Helth += 40"])), {
    tests: ONE_TEST,
  });
  expect([result.verdict, ...messages(result)]).toEqual([
    "compile-error",
    expect.stringMatching(/^error: Arena.cs:\d+: CS1061/),
  ]);
});

withDotnet("a lone file runs, and its crash has a line", async () => {
  const source =
    'class P {\n static void Main() { var w = System.Console.ReadLine();\n System.Console.WriteLine(w == "Я" ? w : w.Substring(9)); } }';
  expect(
    await checkExam(folderOf({ "Program.cs": source }), { tests: echoTests("Я", "b") }),
  ).toMatchObject({
    score: 50,
    counterexample: {
      verdict: "runtime-error",
      stderr: expect.stringMatching(/in \.\/Program.cs:line 3\n/),
    },
  });
});
