for (const line of require("fs").readFileSync(0, "utf8").trim().split("\n")) {
  console.log(line === "Count" ? "One" : `Hi ${line.slice(6)}`);
}
