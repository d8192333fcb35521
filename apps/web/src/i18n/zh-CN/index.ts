import { change } from "./change.ts";
import { common } from "./common.ts";
import { data } from "./data.ts";
import { dialects } from "./dialects.ts";
import { files } from "./files.ts";
import { filter } from "./filter.ts";
import { grid } from "./grid.ts";
import { history } from "./history.ts";
import { hive } from "./hive.ts";
import { host } from "./host.ts";
import { lessons } from "./lessons.ts";
import { match } from "./match.ts";
import { mentions } from "./mentions.ts";
import { review } from "./review.ts";
import { rowDiff } from "./row-diff.ts";
import { settings } from "./settings.ts";
import { sources } from "./sources.ts";
import { tables } from "./tables.ts";
import { wiring } from "./wiring.ts";

export const zhCN = {
  change,
  common,
  data,
  dialects,
  files,
  filter,
  grid,
  history,
  hive,
  host,
  lessons,
  match,
  mentions,
  review,
  rowDiff,
  settings,
  sources,
  tables,
  wiring,
};
