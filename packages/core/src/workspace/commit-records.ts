import pLimit from "p-limit";
import { z } from "zod";
import type { TableHandle } from "../catalog/catalog.ts";
import type { Table } from "../catalog/table.ts";
import { digestOf } from "../metadata/base.ts";
import { effectsOf, showsCommit } from "../metadata/effects.ts";
import { type CommitOptions, planAndCommit } from "../plan/commit.ts";
import type { ChangeRequest } from "../plan/plan.ts";
import { decoding, fail, hasCode, problemOf } from "../problems/problem.ts";
import { fromUtf8, toUtf8 } from "../schema/bytes.ts";
import type { CommitStatus } from "../shapes/table.ts";
import type { Storage } from "../storage/storage.ts";

const VERSION = 1;

/** With it an insert is known by any Bergscope, whichever data folder that has. */
const SUMMARY_KEY = "bergscope.commit";

const recordShape = z.object({
  state: z.enum(["sent", "committed", "abandoned"]),
  /** A digest of the changes. */
  request: z.string().optional(),
  /** For `sent`: how it will show in the table. */
  expected: z
    .object({
      uuid: z.string().nullable(),
      sinceMs: z.number(),
      effects: z.array(z.array(z.string())),
    })
    .optional(),
});
type CommitRecord = z.infer<typeof recordShape>;

/**
 * What became of each commit that came with an id. It is noted before it is sent, so that after a
 * crash the table itself can tell whether it landed.
 */
export class CommitRecords {
  readonly #storage: Storage;
  readonly #folder: string;
  readonly #queues = new Map<string, ReturnType<typeof pLimit>>();

  constructor(storage: Storage, folder: string) {
    this.#storage = storage;
    this.#folder = folder;
  }

  /** Requests with one id take turns. */
  async #inTurn<Result>(key: string[], work: () => Promise<Result>): Promise<Result> {
    const name = JSON.stringify(key);
    const queue = this.#queues.get(name) ?? pLimit(1);
    this.#queues.set(name, queue);
    return queue(() =>
      work().finally(() => {
        if (!queue.pendingCount) this.#queues.delete(name);
      }),
    );
  }

  #folderOf({ folder }: TableHandle): string {
    return `${this.#folder}/${digestOf(folder)}`;
  }

  /** One id on one table. A table that is made again, or a copy of its folder, starts afresh. */
  #recordOf({ handle, metadata }: Table, commitId: string) {
    const storage = this.#storage;
    const key = digestOf([handle.folder, metadata.uuid, commitId]);
    // Two files, so that taking an attempt back never removes an outcome.
    const [outcome, attempt] = [".json", ".sent.json"].map(
      (suffix) => `${this.#folderOf(handle)}/${key}${suffix}`,
    ) as [string, string];

    async function readFile(file: string): Promise<CommitRecord | undefined> {
      if (!(await storage.stat(file))) return undefined;
      return decoding(file, async () => {
        const json = JSON.parse(fromUtf8(await storage.read(file)));
        if (json.version > VERSION) fail("sandbox_too_new", { file });
        return recordShape.parse(json);
      });
    }
    const read = async () => (await readFile(outcome)) ?? readFile(attempt);
    const withdraw = () => storage.remove(attempt);
    async function write(record: CommitRecord) {
      const bytes = toUtf8(JSON.stringify({ version: VERSION, ...record }));
      await storage.replace(record.state === "sent" ? attempt : outcome, bytes);
      if (record.state !== "sent") await withdraw();
    }
    function isCommitted({ metadata: now }: Table, record: CommitRecord | undefined): boolean {
      if (record?.state === "committed") return true;
      if (now.snapshots.some(({ summary }) => summary[SUMMARY_KEY] === key)) return true;
      return record?.expected !== undefined && showsCommit(now, record.expected);
    }
    return { key, read, write, withdraw, isCommitted };
  }

  /** Commits, unless this id has been committed before. */
  commit(
    id: string,
    open: () => Promise<Table>,
    commitId: string,
    base: string,
    changes: ChangeRequest,
  ) {
    return this.#inTurn([id, commitId], async () => {
      const opened = await open();
      const record = this.#recordOf(opened, commitId);
      const request = digestOf(changes);
      // If this fails, the attempt's own record and the table still tell.
      let noted: Promise<unknown> | undefined;
      const noteCommitted = () => {
        noted ??= record.write({ state: "committed", request }).catch(problemOf);
        return noted;
      };

      const isCommitted: CommitOptions["isCommitted"] = async (table) => {
        const known = await record.read();
        if (known?.state === "abandoned") fail("commit_abandoned", { commitId });
        if (!record.isCommitted(table, known)) return false;
        if ((known?.request ?? request) !== request) fail("commit_id_reused", { commitId });
        if (known?.state === "committed") noted = Promise.resolve();
        return true;
      };

      const send: CommitOptions["send"] = async ({ handle, pointer, metadata }, commit) => {
        await record.write({
          state: "sent",
          request,
          expected: effectsOf(metadata, commit.updates),
        });
        const isApplied = await handle.commit(pointer, commit).catch(async (error) => {
          if (handle.commitsRemotely && !hasCode(error, "commit_unknown")) await record.withdraw();
          throw error;
        });
        await (isApplied ? noteCommitted() : record.withdraw());
        return isApplied;
      };

      const summary = { [SUMMARY_KEY]: record.key };
      const table = await planAndCommit(opened, base, changes, { summary, isCommitted, send });
      // Changes that did nothing this time might do something the next.
      await noteCommitted();
      return table;
    });
  }

  /** Waits for a commit that is under way. One that has not been applied is kept from ever being so. */
  settle(id: string, open: () => Promise<Table>, commitId: string) {
    return this.#inTurn(
      [id, commitId],
      async (): Promise<{ status: CommitStatus; table: Table }> => {
        const table = await open();
        const record = this.#recordOf(table, commitId);
        const known = await record.read();
        if (record.isCommitted(table, known)) return { status: "committed", table };
        if (known?.state === "sent" && table.handle.commitsRemotely)
          return { status: "unknown", table };
        await record.write({ state: "abandoned" }).catch((error) => {
          // Nor can the commit be noted, and so be sent, while the disk is full.
          if (!hasCode(error, "disk_full")) throw error;
        });
        return { status: "abandoned", table };
      },
    );
  }

  forget(handle: TableHandle): Promise<void> {
    return this.#storage.remove(this.#folderOf(handle));
  }
}
