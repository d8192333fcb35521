import "fake-indexeddb/auto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { MemoryStorage } from "@bergscope/core";
import { describe, onTestFinished } from "vitest";
import { DatabaseStorage } from "../src/browser/database-storage.ts";
import { fileStorage } from "../src/node/file-storage.ts";
import { storageContract } from "./storage-contract.ts";

/** Each gives two ways into the same files, as two tabs or two servers would have. */
const STORAGES = {
  async memory() {
    const storage = new MemoryStorage();
    return { root: "/root", storage, other: storage };
  },
  async files() {
    const root = mkdtempSync(join(tmpdir(), "bergscope-storage-")).replaceAll("\\", "/");
    onTestFinished(() => rmSync(root, { recursive: true }));
    return { root, storage: fileStorage, other: fileStorage };
  },
  async IndexedDB() {
    const name = crypto.randomUUID();
    const [storage, other] = [await DatabaseStorage.open(name), await DatabaseStorage.open(name)];
    return { root: "/root", storage, other };
  },
};

describe.each(Object.entries(STORAGES))("the storage over %s", (_, open) => storageContract(open));
