import type { PartitionSpec, SortOrder } from "./model.ts";
import { printSortOrder, printSpec } from "./print.ts";
import { defaultSortOrder, defaultSpec, sortKey, specKey, UNSORTED } from "./specs.ts";
import { LAST_ADDED, type UpdateDefinitions } from "./update-definition.ts";

export type LayoutUpdate =
  | { action: "add-spec"; spec: PartitionSpec }
  | { action: "set-default-spec"; specId: number }
  | { action: "add-sort-order"; order: SortOrder }
  | { action: "set-default-sort-order"; orderId: number };

const nextId = (items: { id: number }[], least: number) =>
  items.reduce((next, { id }) => Math.max(next, id + 1), least);

/** Each spec and order is stored once, so one that the table has had before gets its old id. */
export const LAYOUT_UPDATES: UpdateDefinitions<LayoutUpdate> = {
  "add-spec": {
    subject: () => "added spec",
    resolve(metadata, update, resolution) {
      const stored = [defaultSpec(metadata), ...metadata.specs].find(
        (each) => specKey(each) === specKey(update.spec),
      );
      resolution.addedSpecId = stored?.id ?? LAST_ADDED;
      return stored
        ? undefined
        : { ...update, spec: { ...update.spec, id: nextId(metadata.specs, 0) } };
    },
    apply: (metadata, { spec }) => ({
      ...metadata,
      specs: [...metadata.specs, spec],
      lastPartitionId: Math.max(
        metadata.lastPartitionId,
        ...spec.fields.map(({ fieldId }) => fieldId),
      ),
    }),
    toJson: ({ spec }) => ({ spec: printSpec(spec) }),
    effects: ({ spec }) => [[specKey(spec)]],
    hasEffect: ({ specs }, [key]) => specs.some((spec) => specKey(spec) === key),
  },

  "set-default-spec": {
    subject: () => "default spec",
    resolve({ defaultSpecId }, update, { addedSpecId }) {
      const specId = update.specId === LAST_ADDED ? addedSpecId : update.specId;
      return specId === defaultSpecId ? undefined : { ...update, specId };
    },
    apply: (metadata, { specId }) => ({
      ...metadata,
      defaultSpecId: specId === LAST_ADDED ? (metadata.specs.at(-1)?.id ?? 0) : specId,
    }),
    toJson: ({ specId }) => ({ "spec-id": specId }),
    effects: ({ specId }) => (specId === LAST_ADDED ? [] : [[`${specId}`]]),
    hasEffect: ({ defaultSpecId }, [specId]) => `${defaultSpecId}` === specId,
  },

  "add-sort-order": {
    subject: () => "added sort order",
    resolve(metadata, update, resolution) {
      const { fields } = update.order;
      const stored = [defaultSortOrder(metadata), ...metadata.sortOrders].find(
        (each) => sortKey(each) === sortKey({ fields }),
      );
      resolution.addedSortOrderId = stored?.id ?? LAST_ADDED;
      const order = fields.length ? { id: nextId(metadata.sortOrders, 1), fields } : UNSORTED;
      return stored ? undefined : { ...update, order };
    },
    apply: (metadata, { order }) => ({ ...metadata, sortOrders: [...metadata.sortOrders, order] }),
    toJson: ({ order }) => ({ "sort-order": printSortOrder(order) }),
    effects: ({ order }) => [[sortKey(order)]],
    hasEffect: ({ sortOrders }, [key]) => sortOrders.some((order) => sortKey(order) === key),
  },

  "set-default-sort-order": {
    subject: () => "default sort order",
    resolve({ defaultSortOrderId }, update, { addedSortOrderId }) {
      const orderId = update.orderId === LAST_ADDED ? addedSortOrderId : update.orderId;
      return orderId === defaultSortOrderId ? undefined : { ...update, orderId };
    },
    apply: (metadata, { orderId }) => ({
      ...metadata,
      defaultSortOrderId: orderId === LAST_ADDED ? (metadata.sortOrders.at(-1)?.id ?? 0) : orderId,
    }),
    toJson: ({ orderId }) => ({ "sort-order-id": orderId }),
    effects: ({ orderId }) => (orderId === LAST_ADDED ? [] : [[`${orderId}`]]),
    hasEffect: ({ defaultSortOrderId }, [orderId]) => `${defaultSortOrderId}` === orderId,
  },
};
