import type { OpenSource } from "@bergscope/core/shapes";
import { useNavigate, useParams } from "@tanstack/react-router";
import { Trash2 } from "lucide-react";
import { useId } from "react";
import { ApiError } from "../../../api/client.ts";
import { forgetTable } from "../../../api/sandbox.ts";
import { useRemoveSource } from "../../../api/sources.ts";
import { fetchTableDetail } from "../../../api/tables.ts";
import { ProblemText } from "../../../i18n/problem.ts";
import { useText } from "../../../i18n/text.ts";
import { Badge } from "../../../ui/badge.tsx";
import { Button, IconButton } from "../../../ui/button.tsx";
import { ErrorNotice } from "../../../ui/states.tsx";
import { Caption } from "../../../ui/toolbar.tsx";
import styles from "./dialogs.module.css";

interface OpenedSourcesProps {
  sources: OpenSource[];
  onSignIn: (source: OpenSource) => void;
}

/** What tells apart two catalogs at one address. */
function detailOf({ saved }: OpenSource): string {
  const properties = saved && "properties" in saved ? saved.properties : {};
  return ["warehouse", "glue.region", "glue.id"].flatMap((key) => properties[key] ?? []).join(", ");
}

/** Gives a function that goes Home if the table on show is no longer open. */
function useLeaveIfGone() {
  const navigate = useNavigate();
  const { id } = useParams({ strict: false });
  return async () => {
    const failure: unknown = id && (await fetchTableDetail(id).catch((error) => error));
    if (!id || !(failure instanceof ApiError) || failure.status !== 404) return;
    await navigate({ to: "/", replace: true });
    forgetTable(id);
  };
}

export function OpenedSources({ sources, onSignIn }: OpenedSourcesProps) {
  const { t } = useText();
  const heading = useId();
  const {
    mutate: remove,
    error,
    variables: removed,
    isPending,
  } = useRemoveSource(useLeaveIfGone());
  return (
    <section aria-labelledby={heading} className={styles.opened}>
      <h3 id={heading}>{t("sources.opened.title")}</h3>
      <ul>
        {sources.map((source) => {
          const { id, label, isGiven, saved, failure, notices } = source;
          return (
            <li key={id}>
              <div className={styles.source}>
                <code>{label}</code>
                <Caption>{detailOf(source)}</Caption>
                {isGiven && <Badge>{t("sources.opened.given")}</Badge>}
                {failure?.code === "secret_not_kept" && (
                  <Button onPress={() => onSignIn(source)}>{t("sources.opened.signIn")}</Button>
                )}
                {(saved || !isGiven) && (
                  <IconButton
                    icon={Trash2}
                    label={t(`sources.opened.${isGiven ? "forget" : "remove"}`, { name: label })}
                    isPending={isPending}
                    onPress={() => remove(id)}
                  />
                )}
              </div>
              {[...(failure ? [failure] : []), ...notices].map((problem) => (
                <p key={problem.code} data-tone={problem === failure ? "danger" : "warn"}>
                  <ProblemText problem={problem} />
                </p>
              ))}
            </li>
          );
        })}
      </ul>
      {/* A request whose reply was lost may have done its work. */}
      {sources.some(({ id }) => id === removed) && <ErrorNotice error={error} />}
      <Caption>{t("sources.opened.hint")}</Caption>
    </section>
  );
}
