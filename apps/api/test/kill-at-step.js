// Preloaded into a server: kills it at its KILL_AT_STEP-th write step below KILL_IN_FOLDER.
import fs from "node:fs/promises";

let steps = 0;
const { link, open, rename } = fs;

function step(path) {
  const counts = String(path).startsWith(process.env.KILL_IN_FOLDER);
  if (counts && ++steps === Number(process.env.KILL_AT_STEP)) process.kill(process.pid, "SIGKILL");
}

const between = (publish) => async (from, to) => {
  step(to);
  await publish(from, to);
  step(to);
};

fs.link = between(link);
fs.rename = between(rename);
fs.open = async (path, flags) => {
  const handle = await open(path, flags);
  handle.writeFile = async (bytes) => {
    const half = bytes.length >> 1;
    await handle.write(bytes.subarray(0, half));
    step(path);
    await handle.write(bytes.subarray(half));
  };
  return handle;
};
