import { fieldsById, pathLabel } from "@bergscope/core/pure";
import type { Step, TableDetail } from "@bergscope/core/shapes";
import { useState } from "react";
import { useMentions } from "../../api/mentions.ts";
import { useText } from "../../i18n/text.ts";
import { useTable } from "../../table/current-table.ts";
import { MentionList, mentionsTitle } from "../../table/mentions.tsx";
import { Button } from "../../ui/button.tsx";
import { Popover, PopoverTrigger } from "../../ui/popover.tsx";
import { ErrorNotice } from "../../ui/states.tsx";
import styles from "./column-mentions.module.css";

/** Each asks the server, and a script may drop hundreds. */
const UNFOLDED = 3;

interface Column {
  fieldId: number;
  name: string;
}

/** The committed columns whose names these steps take away. */
function columnsLosingNames({ schema }: TableDetail, steps: readonly Step[]): Column[] {
  const ids = steps.flatMap(({ op, verdict, fieldId }) =>
    (op === "rename" || op === "drop") && verdict === "breaking" ? (fieldId ?? []) : [],
  );
  return [...new Set(ids)].flatMap((fieldId) => {
    const at = fieldsById(schema).get(fieldId);
    return at ? { fieldId, name: pathLabel(at.path) } : [];
  });
}

function Found({ data, error }: ReturnType<typeof useMentions>) {
  const { t } = useText();
  if (error) return <ErrorNotice error={error} />;
  return data ? <MentionList {...data} /> : <p role="status">{t("mentions.searching")}</p>;
}

function MentionsButton({ fieldId, name }: Column) {
  const text = useText();
  const read = useMentions(useTable(), fieldId);
  const { data, error } = read;
  if (!data && !error) return null;
  const { views = 0, dbtModels = 0, sqlFiles = 0, problems = [] } = data?.searched ?? {};
  const label =
    (!error && mentionsTitle(text, data?.mentions ?? [])) ||
    ((error || problems.length > 0) && text.t("mentions.incomplete")) ||
    (views + dbtModels + sqlFiles > 0 && text.t("mentions.noneFound"));
  // With nothing to search, the confirmation says how to add readers.
  if (!label) return null;
  return (
    <PopoverTrigger>
      <Button variant="link" wraps className={styles.line}>
        {label}
      </Button>
      <Popover label={text.t("mentions.of", { column: name })}>
        <div className={styles.opened}>
          <Found {...read} />
          <Button variant="link" isPending={read.isSearching} onPress={read.searchAgain}>
            {text.t("mentions.again")}
          </Button>
        </div>
      </Popover>
    </PopoverTrigger>
  );
}

/** One line in a pending rename or drop, which opens the list. */
export function StepMentions({ step }: { step: Step }) {
  const [column] = columnsLosingNames(useTable(), [step]);
  return column && <MentionsButton key={column.fieldId} {...column} />;
}

function ColumnSection({ fieldId, name }: Column) {
  const { t } = useText();
  const read = useMentions(useTable(), fieldId);
  return (
    <section aria-label={t("mentions.of", { column: name })} className={styles.column}>
      <code>{name}</code>
      <Found {...read} />
    </section>
  );
}

/** The lists for all the columns that a commit renames or drops. */
export function CommitMentions({ steps }: { steps: readonly Step[] }) {
  const { t } = useText();
  const [isOpen, setOpen] = useState(false);
  const columns = columnsLosingNames(useTable(), steps);
  const shown = isOpen ? columns : columns.slice(0, UNFOLDED);
  return (
    <>
      {shown.map((column) => (
        <ColumnSection key={column.fieldId} {...column} />
      ))}
      {shown.length < columns.length && (
        <Button variant="link" className={styles.more} onPress={() => setOpen(true)}>
          {t("mentions.moreColumns", { count: columns.length - shown.length })}
        </Button>
      )}
    </>
  );
}
