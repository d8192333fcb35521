import type { TableMetadata } from "../../metadata/model.ts";
import { requirementDefinition } from "../../metadata/requirements.ts";
import type { TableCommit } from "../../metadata/transaction.ts";
import { updateDefinition } from "../../metadata/updates.ts";

/** The body of the REST protocol's commit. */
export const commitRequest = (base: TableMetadata, { requirements, updates }: TableCommit) => ({
  requirements: requirements.map((requirement) => ({
    type: requirement.type,
    ...requirementDefinition(requirement).toJson(requirement),
  })),
  updates: updates.map((update) => ({
    action: update.action,
    ...updateDefinition(update.action).toJson(update, base),
  })),
});
