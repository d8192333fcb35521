import type { Mention, SearchedReaders } from "@bergscope/core/shapes";
import { Box, Eye, FileCode } from "lucide-react";
import { useState } from "react";
import { IS_STATIC } from "../host/kind.ts";
import { type Text, useText } from "../i18n/text.ts";
import { Button } from "../ui/button.tsx";
import { Notice, ProblemList } from "../ui/states.tsx";
import styles from "./mentions.module.css";

const KINDS = ["view", "dbt-model", "sql-file"] as const;
const ICONS = { view: Eye, "dbt-model": Box, "sql-file": FileCode };
const UNFOLDED = 5;

/** "2 views and 1 dbt model", or undefined for none. */
function readersText({ t }: Text, countOf: (kind: Mention["kind"]) => number) {
  const [first, second, third] = KINDS.filter(countOf).map((kind) =>
    t(`mentions.counts.${kind}`, { count: countOf(kind) }),
  );
  if (!first || !second) return first;
  return third
    ? t("mentions.three", { first, second, third })
    : t("mentions.two", { first, second });
}

/** "Mentioned in 2 views", or undefined for none. */
export function mentionsTitle(text: Text, mentions: readonly Mention[]): string | undefined {
  const readers = readersText(text, (kind) => mentions.filter((each) => each.kind === kind).length);
  return readers && text.t("mentions.title", { readers });
}

function MentionItem({ mention: { kind, name, parts, file, line } }: { mention: Mention }) {
  const { t } = useText();
  const Icon = ICONS[kind];
  const at = line === null ? t("mentions.generated") : t("mentions.line", { line });
  const hasOwnFile = file !== null && file !== name;
  return (
    <li>
      <Icon />
      {parts ? (
        <span>
          <span className={styles.faint}>{parts.slice(0, -1).join(" / ")} / </span>
          <strong>{parts.at(-1)}</strong>
        </span>
      ) : (
        <code>{name}</code>
      )}
      <span className={styles.kind}>
        {t(`mentions.kinds.${kind}`)}
        {!hasOwnFile && ` · ${at}`}
      </span>
      {hasOwnFile && (
        <span className={styles.place}>
          <code>{file}</code> · {at}
        </span>
      )}
    </li>
  );
}

function NoMentions({
  searched: { views, dbtModels, sqlFiles, problems },
}: Pick<Props, "searched">) {
  const text = useText();
  const counts = { view: views, "dbt-model": dbtModels, "sql-file": sqlFiles };
  const readers = readersText(text, (kind) => counts[kind]);
  // What could not be read may well have been there.
  if (!readers && problems.length) return <p>{text.t("mentions.incomplete")}</p>;
  return (
    <p className={styles.faint}>
      {readers ? text.t("mentions.none", { readers }) : text.t("mentions.nothingSearched")}{" "}
      {!IS_STATIC && !dbtModels && !sqlFiles && text.rich("mentions.addReaders")}
    </p>
  );
}

interface Props {
  mentions: readonly Mention[];
  searched: SearchedReaders;
}

/** The views, dbt models and SQL files that name a column, and what could not be searched. */
export function MentionList({ mentions, searched }: Props) {
  const text = useText();
  const [isOpen, setOpen] = useState(false);
  const title = mentionsTitle(text, mentions);
  // A button for one more would take the room of that one.
  const folded = mentions.length > UNFOLDED + 1 ? mentions.length - UNFOLDED : 0;
  const shown = folded && !isOpen ? mentions.slice(0, UNFOLDED) : mentions;
  return (
    <div className={styles.mentions}>
      {title ? (
        <>
          <p className={styles.title}>{title}</p>
          <ul aria-label={title}>
            {shown.map((mention) => (
              <MentionItem
                key={`${mention.kind} ${mention.name} ${mention.file}`}
                mention={mention}
              />
            ))}
          </ul>
        </>
      ) : (
        <NoMentions searched={searched} />
      )}
      {folded > 0 && (
        <Button variant="link" aria-expanded={isOpen} onPress={() => setOpen(!isOpen)}>
          {isOpen ? text.t("mentions.fewer") : text.t("mentions.more", { count: folded })}
        </Button>
      )}
      {searched.problems.length > 0 && (
        <Notice tone="warn">
          <ProblemList problems={searched.problems} />
        </Notice>
      )}
    </div>
  );
}
