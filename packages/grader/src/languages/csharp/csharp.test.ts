import { expect } from "vitest";
import { check, echoTests, folderOf, testWith } from "../../grader.test-support.js";

const FIELD =
  'System.Console.WriteLine(new Game("a").Field); class Game { readonly string field; public Game(string f) { field = f; } public string Field => field; }';
const project = (properties) => `<Project><PropertyGroup>${properties}</PropertyGroup></Project>`;

testWith("dotnet", "--list-sdks").each([
  [
    "its framework",
    { "A.cs": FIELD, "A.csproj": project("<TargetFramework>net8.0</TargetFramework>") },
  ],
  ["its own words", { "A.cs": FIELD }],
  [
    "nothing that the SDK knows",
    { "A.cs": 'System.Console.Write("a");', "A.csproj": project("<LangVersion>99</LangVersion>") },
  ],
])("the version of C# is told by %s", async (_, files) => {
  expect((await check(folderOf(files), { tests: echoTests("a") })).score).toBe(100);
});
