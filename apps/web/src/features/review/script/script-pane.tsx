import { shownCatalog } from "@bergscope/core/pure";
import type { Review } from "@bergscope/core/shapes";
import { FileInput, Info, Redo2, Undo2 } from "lucide-react";
import type { RefObject } from "react";
import { FileTrigger } from "react-aria-components";
import { useText } from "../../../i18n/text.ts";
import { useIsTouch } from "../../../lib/screen.ts";
import { DialectMenu } from "../../../sql-editor/dialect-menu.tsx";
import { Button, IconButton } from "../../../ui/button.tsx";
import { TextField } from "../../../ui/text-field.tsx";
import { Toolbar } from "../../../ui/toolbar.tsx";
import page from "../review.module.css";
import { isBlank, type ReviewScript } from "../review-script.ts";
import { reviewStore } from "../store.ts";
import type { ReviewHandle } from "../use-review.ts";
import { FilesNotice } from "./files-notice.tsx";
import { FixOffer } from "./fix-offer.tsx";
import styles from "./script.module.css";
import { ScriptEditor, type ScriptHandle } from "./script-editor.tsx";
import { picked, useFiles } from "./use-files.ts";

function Placeholders({ names, script }: { names: string[]; script: ReviewScript }) {
  const { t } = useText();
  const values = new Map(Object.entries(script.variables));
  return (
    <fieldset aria-label={t("review.variables")} className={styles.variables}>
      <p aria-hidden>{t("review.variables")}</p>
      {names.map((name) => (
        <TextField
          key={name}
          label={name}
          placeholder={t("review.noValue")}
          value={values.get(name) ?? ""}
          onChange={(value) => reviewStore.setVariable(name, value)}
        />
      ))}
    </fieldset>
  );
}

function CheckedAgainst({ review: { statements, tables, readAtMs } }: { review: Review }) {
  const { t, format, language } = useText();
  const read = statements.filter(
    ({ tableId, findings }) => tableId && !findings.some(({ code }) => code === "table_unreadable"),
  );
  const catalogs = new Set(read.flatMap(({ table }) => tables[table ?? -1]?.name[0] ?? []));
  const names = new Intl.ListFormat(language).format([...catalogs].map(shownCatalog));
  const time = format.clock(readAtMs);
  return names ? t("review.checkedAgainst", { names, time }) : t("review.checkedAt", { time });
}

interface ScriptPaneProps {
  script: ReviewScript;
  checking: ReviewHandle;
  editor: RefObject<ScriptHandle | null>;
  onSelect: (index: number | undefined) => void;
}

export function ScriptPane({ script, checking, editor, onSelect }: ScriptPaneProps) {
  const { t } = useText();
  const files = useFiles();
  const isTouch = useIsTouch();
  const { checked, shown, error, checkAgain } = checking;
  const review = shown?.review;
  const size = review && [
    t("review.statements", { count: review.statements.length }),
    t("review.tables", { count: review.tables.length }),
  ];
  return (
    <section aria-label={t("review.script")} className={page.pane}>
      <Toolbar
        title={t("review.script")}
        caption={size?.join(" · ")}
        end={
          <>
            {isTouch && (
              <>
                <IconButton
                  icon={Undo2}
                  label={t("change.pending.undo")}
                  onPress={() => editor.current?.undo()}
                />
                <IconButton
                  icon={Redo2}
                  label={t("change.pending.redo")}
                  onPress={() => editor.current?.redo()}
                />
              </>
            )}
            <FileTrigger
              allowsMultiple
              onSelect={(list) => list?.length && files.mutate(Array.from(list, picked))}
            >
              <Button variant="quiet" icon={FileInput}>
                {t("review.files.open")}
              </Button>
            </FileTrigger>
            <DialectMenu
              variant="outline"
              value={script.sqlDialect}
              onChange={reviewStore.readAs}
            />
          </>
        }
      />
      <FilesNotice files={files} sql={script.sql} />
      <ScriptEditor ref={editor} {...{ script, checked, onSelect }} />
      {review && <FixOffer review={review} script={script} />}
      {review && review.variables.length > 0 && (
        <Placeholders names={review.variables} script={script} />
      )}
      <footer className={page.footer}>
        <Info size={13} />
        <p>
          {checked ? (
            <CheckedAgainst review={checked.review} />
          ) : (
            t(isBlank(script) ? "review.neverRuns" : error ? "review.unchecked" : "review.checking")
          )}
        </p>
        {!isBlank(script) && (
          <Button variant="link" onPress={checkAgain}>
            {t("review.checkAgain")}
          </Button>
        )}
      </footer>
      {files.isOver && <p className={styles.drop}>{t("review.files.drop")}</p>}
    </section>
  );
}
