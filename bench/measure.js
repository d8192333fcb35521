import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { launch } from "../scripts/process.js";

const MS_PER_TICK = 10;

/** A process that has printed its first line, with a way to read the next. */
export async function start(command) {
  const env = { AWS_EC2_METADATA_DISABLED: "true" };
  const child = launch(command, { stdio: ["pipe", "pipe", "inherit"], env });
  const ended = once(child, "exit");
  const kill = () => child.kill("SIGKILL");
  process.on("exit", kill);
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  async function nextLine() {
    const { value, done } = await lines.next();
    if (done) throw new Error(`${command.join(" ")} ended early.`);
    return value;
  }
  async function stop() {
    process.off("exit", kill);
    kill();
    await ended;
  }
  return { pid: child.pid, input: child.stdin, firstLine: await nextLine(), nextLine, stop };
}

/** CPU milliseconds of all threads so far, and peak resident bytes. Only Linux tells them. */
export function usageOf(pid) {
  if (process.platform !== "linux") return { cpu: Number.NaN, memory: Number.NaN };
  const read = (name) => readFileSync(`/proc/${pid}/${name}`, "utf8");
  const [user, system] = read("stat").split(") ").at(-1).split(" ").slice(11, 13).map(Number);
  const peak = Number(/VmHWM:\s*(\d+)/.exec(read("status"))[1]);
  return { cpu: (user + system) * MS_PER_TICK, memory: peak * 1024 };
}

export async function timed(work) {
  const began = performance.now();
  const answer = await work();
  return { answer, wall: performance.now() - began };
}

/** What some work costs the process that does it. */
export async function measured(pid, work) {
  const before = usageOf(pid);
  const result = await timed(work);
  const { cpu, memory } = usageOf(pid);
  return { ...result, cpu: cpu - before.cpu, memory };
}

export function quantile(values, share) {
  const sorted = values.toSorted((a, b) => a - b);
  const at = (sorted.length - 1) * share;
  return (sorted[Math.floor(at)] + sorted[Math.ceil(at)]) / 2;
}

export const median = (values) => quantile(values, 0.5);

/**
 * Runs every case once in each round, so that a slow spell of the machine falls on all alike.
 * Each case comes back with the medians of the figures that `run` gave for it.
 */
export async function interleave(rounds, cases, run) {
  const samples = cases.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [at, each] of cases.entries()) samples[at].push(await run(each));
  }
  return samples.map((runs, at) => {
    const middle = (figure) => [figure, median(runs.map((each) => each[figure]))];
    return { ...cases[at], ...Object.fromEntries(Object.keys(runs[0]).map(middle)) };
  });
}
