import { expect } from "vitest";
import { testWith } from "../../grader.test-support.js";
import { checkDoubling } from "./prompts.test-support.js";

const PROGRAMS = [
  [
    ["gcc", "--version"],
    "main.c",
    String.raw`#include <stdio.h>
    int ask(const char *text) { int n; printf("%s", text); scanf("%d", &n); return n; }
    int main(void) { for (int n = ask("How many? "); n > 0; n--) printf("Twice: %d\n", 2 * ask("Number:\n")); puts("Done"); }`,
  ],
  [
    ["g++", "--version"],
    "main.cpp",
    String.raw`#include <iostream>
    int ask(const char *text) { int n; std::cout << text; std::cin >> n; return n; }
    int main() { for (int n = ask("How many? "); n > 0; n--) { int x = ask("Number: "); std::cout << "Twice: " << 2 * x << "\n"; } std::cout << "Done\n"; }`,
  ],
  [
    ["javac", "-version"],
    "Main.java",
    `public class Main {
      static java.util.Scanner in = new java.util.Scanner(System.in);
      static int ask(String text) { System.out.print(text); return in.nextInt(); }
      public static void main(String[] args) { for (int n = ask("How many? "); n > 0; n--) System.out.println("Twice: " + 2 * ask("Number: ")); System.out.println("Done"); }
    }`,
  ],
  [
    ["dotnet", "--version"],
    "Program.cs",
    `using System;
    class Program {
      static int Ask(string text) { Console.Write(text); return int.Parse(Console.ReadLine()); }
      static void Main() { for (int n = Ask("How many? "); n > 0; n--) Console.WriteLine("Twice: " + 2 * Ask("Number: ")); Console.WriteLine("Done"); }
    }`,
  ],
  [
    ["go", "version"],
    "main.go",
    `package main
    import "fmt"
    func ask(text string) (n int) { fmt.Print(text); fmt.Scan(&n); return }
    func main() { for n := ask("How many? "); n > 0; n-- { fmt.Println("Twice:", 2*ask("Number: ")) }; fmt.Println("Done") }`,
  ],
  [
    ["rustc", "--version"],
    "main.rs",
    `use std::io::{self, Write};
    fn ask(text: &str) -> i32 { print!("{}", text); io::stdout().flush().unwrap(); let mut line = String::new(); io::stdin().read_line(&mut line).unwrap(); line.trim().parse().unwrap() }
    fn main() { for _ in 0..ask("How many? ") { let x = ask("Number: "); println!("Twice: {}", 2 * x); } println!("Done"); }`,
  ],
];

for (const [tool, name, source] of PROGRAMS) {
  testWith(...tool)(`prompts cost nothing in ${name}`, async () => {
    expect((await checkDoubling(name, source)).score).toBe(100);
  });
}
