// Starts MinIO and the reference REST catalog for the whole run, both on loopback.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { AwsClient } from "aws4fetch";
import { javaCommand } from "./judges.ts";
import { icebergJdk, MINIO } from "./tools.js";

// Not the default, so that a request signed for the wrong region is refused.
const region = "eu-west-1";

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Servers that share a scratch folder, and are stopped together. */
export function serverGroup() {
  const home = mkdtempSync(join(tmpdir(), "bergscope-servers-"));
  const stops = [];
  async function stop() {
    await Promise.all(stops.map((each) => each()));
    rmSync(home, { recursive: true, force: true });
  }

  /** A server gets none of the user's settings. */
  async function serve([program, ...args], env, isReady, options = {}) {
    const child = spawn(program, args, {
      ...options,
      env: { PATH: process.env.PATH, HOME: home, AWS_EC2_METADATA_DISABLED: "true", ...env },
    });
    let log = "";
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (chunk) => {
        log = (log + chunk).slice(-4000);
      });
    }
    const ended = once(child, "close");
    stops.push(() => {
      child.kill("SIGKILL");
      return ended;
    });
    for (let tries = 0; !(await isReady().catch(() => undefined))?.ok; tries++) {
      if (child.exitCode !== null || tries > 1200) throw new Error(`${program} failed:\n${log}`);
      await pause(100);
    }
  }
  return { home, serve, stop };
}

export default async function setup({ provide }) {
  const { home, serve, stop } = serverGroup();
  const [s3Port, restPort] = [await freePort(), await freePort()];
  const [endpoint, uri] = [s3Port, restPort].map((port) => `http://127.0.0.1:${port}`);
  const credentials = { accessKeyId: "interop-key", secretAccessKey: `s+/${crypto.randomUUID()}` };
  const s3 = {
    "s3.endpoint": endpoint,
    "s3.access-key-id": credentials.accessKeyId,
    "s3.secret-access-key": credentials.secretAccessKey,
    "client.region": region,
  };
  const backend = {
    ...s3,
    type: "jdbc",
    uri: `jdbc:sqlite:${join(home, "catalog.db")}`,
    clients: "1",
    "jdbc.schema-version": "V1",
    warehouse: "s3://lake/warehouse",
    "io-impl": "org.apache.iceberg.aws.s3.S3FileIO",
    "s3.path-style-access": "true",
    "include-credentials": "true",
  };
  mkdirSync(join(home, "data"));
  const client = new AwsClient({ ...credentials, region, service: "s3", retries: 0 });
  try {
    await Promise.all([
      serve(
        [MINIO, "server", "--quiet", "--address", `127.0.0.1:${s3Port}`, join(home, "data")],
        {
          MINIO_ROOT_USER: credentials.accessKeyId,
          MINIO_ROOT_PASSWORD: credentials.secretAccessKey,
          MINIO_SITE_REGION: region,
          MINIO_BROWSER: "off",
          MINIO_UPDATE: "off",
          MINIO_CALLHOME_ENABLE: "off",
        },
        () => client.fetch(`${endpoint}/lake`, { method: "PUT" }),
      ),
      serve(
        [
          ...javaCommand(icebergJdk(), "org.apache.iceberg.rest.LoopbackCatalog"),
          String(restPort),
          ...Object.entries(backend).map((pair) => pair.join("=")),
        ],
        { AWS_CONFIG_FILE: join(home, "none"), AWS_SHARED_CREDENTIALS_FILE: join(home, "none") },
        () => fetch(`${uri}/v1/config`),
      ),
    ]);
  } catch (error) {
    await stop();
    throw error;
  }
  provide("servers", { endpoint, region, credentials, uri, s3 });
  return stop;
}
