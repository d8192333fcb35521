import type { History } from "@bergscope/core/shapes";
import { ArrowRight } from "lucide-react";
import { useMemo } from "react";
import { useText } from "../../../i18n/text.ts";
import { SearchSelect } from "../../../ui/search-select.tsx";
import { Caption } from "../../../ui/toolbar.tsx";
import styles from "../panels.module.css";
import type { Pair } from "../selection.ts";
import { EndBadge } from "../timeline/stage-headings.tsx";
import type { Selection } from "../use-selection.ts";
import { stageCaption } from "../wording.ts";

export interface CompareProps {
  history: History;
  selection: Selection;
}

function StagePicker({ history, selection, end }: CompareProps & { end: keyof Pair }) {
  const text = useText();
  const options = useMemo(
    () =>
      history.stages.map(({ schemaId }, index) => {
        const name = text.t("common.schema", { id: schemaId });
        const caption = stageCaption(text, history, index);
        const label = (
          <>
            {name} <Caption>{caption}</Caption>
          </>
        );
        return { id: `${index}`, name, text: `${name} ${caption}`, label };
      }),
    [history, text],
  );
  const chosen = selection.pair[end];
  return (
    <SearchSelect
      label={text.t(`history.compare.${end}`)}
      options={options}
      value={`${chosen}`}
      onChange={(index) => selection.choose(end, Number(index))}
    >
      <EndBadge end={end} />
      {options[chosen]?.name}
    </SearchSelect>
  );
}

export const StagePickers = (props: CompareProps) => (
  <>
    <StagePicker {...props} end="a" />
    <ArrowRight size={12} className={styles.quiet} />
    <StagePicker {...props} end="b" />
  </>
);
