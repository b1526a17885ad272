const file = process.platform === "linux" ? "/dev/stdin" : "input.txt";
const lines = require("fs").readFileSync(file, "utf8").trim().split("\n").slice(1);
const apply = ([op, x], n) => ({ "+": n + +x, "-": n - x, "*": n * x, "/": Math.floor(n / x) })[op];
const play = (line, n) => (n > 0 ? Math.max(...line.split(" ").map((choice) => apply(choice, n))) : 0);
let [unused, used] = [1, 0];
for (const line of lines) [unused, used] = [play(line, unused), Math.max(play(line, used), unused)];
console.log(Math.max(unused, used) > 0 ? String(Math.max(unused, used)) : "ddong game");
