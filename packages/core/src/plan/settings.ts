import type { TableMetadata } from "../metadata/model.ts";
import { activeFields, defaultSortOrder } from "../metadata/specs.ts";
import type { Settings } from "../shapes/preview.ts";

const partitionFieldsOf = ({ specs, defaultSpecId }: TableMetadata) =>
  specs.filter(({ id }) => id === defaultSpecId).flatMap(activeFields);

export function settingsOf(metadata: TableMetadata): Settings {
  const withSource = <Field extends { sourceIds: number[] }>({ sourceIds, ...field }: Field) => ({
    ...field,
    fieldId: sourceIds[0] ?? 0,
  });
  return {
    formatVersion: metadata.formatVersion,
    specId: metadata.defaultSpecId,
    partitionFields: partitionFieldsOf(metadata).map(withSource),
    sortOrderId: metadata.defaultSortOrderId,
    sortFields: defaultSortOrder(metadata).fields.map(withSource),
    properties: Object.entries(metadata.properties).map(([key, value]) => ({ key, value })),
    refs: [...metadata.refs].map(([name, ref]) => ({ name, ...ref })),
  };
}
