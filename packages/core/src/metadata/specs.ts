import { fail } from "../problems/problem.ts";
import type { PartitionField, PartitionSpec, SortOrder, TableMetadata } from "./model.ts";

export const specById = (metadata: TableMetadata, id: number): PartitionSpec =>
  metadata.specs.find((spec) => spec.id === id) ?? fail("spec_not_found", { specId: id });

export const defaultSpec = (metadata: TableMetadata): PartitionSpec =>
  specById(metadata, metadata.defaultSpecId);

/** The fields that divide the data. A `void` field only keeps the place of a removed one. */
export const activeFields = (spec: PartitionSpec): PartitionField[] =>
  spec.fields.filter((field) => field.transform !== "void");

export const UNSORTED: SortOrder = { id: 0, fields: [] };

export const defaultSortOrder = ({ sortOrders, defaultSortOrderId }: TableMetadata): SortOrder =>
  sortOrders.find(({ id }) => id === defaultSortOrderId) ?? UNSORTED;

/** Iceberg takes two specs for one if they differ in nothing but their fields' ids. */
export const specKey = ({ fields }: Pick<PartitionSpec, "fields">): string =>
  JSON.stringify(fields.map(({ name, transform, sourceIds }) => [name, transform, sourceIds]));

export const sortKey = ({ fields }: Pick<SortOrder, "fields">): string =>
  JSON.stringify(
    fields.map((field) => [field.transform, field.sourceIds, field.direction, field.nullOrder]),
  );
