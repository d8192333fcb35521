import { change } from "./change.ts";
import { columnTime } from "./column-time.ts";
import { common } from "./common.ts";
import { courses } from "./courses.ts";
import { data } from "./data.ts";
import { dialects } from "./dialects.ts";
import { erasure } from "./erasure.ts";
import { files } from "./files.ts";
import { filter } from "./filter.ts";
import { grid } from "./grid.ts";
import { health } from "./health.ts";
import { history } from "./history.ts";
import { hive } from "./hive.ts";
import { home } from "./home.ts";
import { host } from "./host.ts";
import { lessons } from "./lessons.ts";
import { match } from "./match.ts";
import { mentions } from "./mentions.ts";
import { overview } from "./overview.ts";
import { review } from "./review.ts";
import { rowDiff } from "./row-diff.ts";
import { settings } from "./settings.ts";
import { sources } from "./sources.ts";
import { tables } from "./tables.ts";
import { wiring } from "./wiring.ts";

export const en = {
  change,
  columnTime,
  common,
  courses,
  data,
  dialects,
  erasure,
  files,
  filter,
  grid,
  health,
  history,
  hive,
  home,
  host,
  lessons,
  match,
  mentions,
  overview,
  review,
  rowDiff,
  settings,
  sources,
  tables,
  wiring,
};
