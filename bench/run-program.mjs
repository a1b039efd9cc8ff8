// Runs the Python program on standard input. See `inRowsplit`.
import { text } from "node:stream/consumers";
import { startPython } from "@rowsplit/python";
import { WARM_UP } from "./programs.mjs";

const [source, python] = await Promise.all([text(process.stdin), startPython()]);
await python.run(WARM_UP);
const [before, start] = [process.memoryUsage.rss(), performance.now()];
const { stdout } = await python.run(source);
const ms = performance.now() - start;
const megabytes = (process.resourceUsage().maxRSS * 1024 - before) / 1e6;
console.log(JSON.stringify({ checksum: stdout.trim(), ms, megabytes }));
