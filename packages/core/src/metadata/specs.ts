import { fail } from "../problems/problem.ts";
import type { PartitionField, PartitionSpec, TableMetadata } from "./model.ts";

export const specById = (metadata: TableMetadata, id: number): PartitionSpec =>
  metadata.specs.find((spec) => spec.id === id) ?? fail("spec_not_found", { specId: id });

export const defaultSpec = (metadata: TableMetadata): PartitionSpec =>
  specById(metadata, metadata.defaultSpecId);

/** The fields that divide the data. A `void` field only keeps the place of a removed one. */
export const activeFields = (spec: PartitionSpec): PartitionField[] =>
  spec.fields.filter((field) => field.transform !== "void");
