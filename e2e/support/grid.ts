import type { Locator } from "@playwright/test";

/** The cells of one column of a rows grid, top to bottom. */
export const cellsOf = (grid: Locator, fieldId: number) =>
  grid.locator(`[role=gridcell][data-field-id="${fieldId}"]`);

/** The same cells' values, without tags such as "widened". */
export const valuesOf = (grid: Locator, fieldId: number) =>
  cellsOf(grid, fieldId).locator("[data-value]");

export const headerOf = (grid: Locator, fieldId: number) =>
  grid.locator(`[role=columnheader][data-field-id="${fieldId}"]`);
