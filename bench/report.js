import { arch, cpus, loadavg, totalmem, type } from "node:os";

const shown = (format) => (value) => (Number.isNaN(value) ? "not measured" : format(value));
const digits = (value) => Number(value.toPrecision(3)).toLocaleString("en");

export const time = shown((ms) => (ms < 1000 ? `${digits(ms)} ms` : `${digits(ms / 1000)} s`));
export const size = shown((bytes) => `${digits(bytes / 1e6)} MB`);
export const times = shown((ratio) => `${digits(ratio)}×`);
export const percent = shown((share) => `${digits(share * 100)}%`);

export const grid = (head, rows) =>
  [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");

const target = (what, value, limit, isMet) => {
  const verdict = value === "not measured" ? "unknown" : isMet ? "met" : "**missed**";
  return [what, value, limit, verdict];
};
export const atMost = (what, value, limit, format = String) =>
  target(what, format(value), `≤ ${format(limit)}`, value <= limit);
export const atLeast = (what, value, limit, format = String) =>
  target(what, format(value), `≥ ${format(limit)}`, value >= limit);

export const machine = () =>
  `${cpus().length} cores of ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB, ` +
  `${type()} ${arch()}, Node ${process.versions.node}. ` +
  `Load average at the start: ${loadavg()[0].toFixed(1)}.`;
