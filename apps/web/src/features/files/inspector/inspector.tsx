import type { Inspection, Tree } from "@bergscope/core/shapes";
import { Link } from "@tanstack/react-router";
import { ArrowRight, File, X } from "lucide-react";
import { lazy, memo, Suspense, useDeferredValue } from "react";
import { ApiError } from "../../../api/client.ts";
import { type Text, useText } from "../../../i18n/text.ts";
import { baseName } from "../../../lib/file-names.ts";
import { useTable } from "../../../table/current-table.ts";
import { Badge } from "../../../ui/badge.tsx";
import { Button, IconButton } from "../../../ui/button.tsx";
import { CopyButton } from "../../../ui/copy-button.tsx";
import { ErrorInPlace, Notice, Skeleton } from "../../../ui/states.tsx";
import { contentWord, shortName } from "../names.ts";
import { useNavigation } from "../navigation.ts";
import { keyOf } from "../tree/branches.ts";
import styles from "./inspector.module.css";
import { ListDetails, ManifestDetails, MetadataDetails } from "./metadata-details.tsx";
import { RawJson } from "./raw-json.tsx";
import { rowsQueryOf } from "./rows-query.ts";

// The grid and the wires are no part of the first load.
const FileDetails = lazy(async () => ({
  default: (await import("./file-details.tsx")).FileDetails,
}));

function sentenceOf({ t }: Text, inspection: Inspection): string {
  switch (inspection.kind) {
    case "metadata":
      return t("files.sentences.metadata");
    case "list":
      return t(inspection.node.inline ? "files.sentences.inline" : "files.sentences.list");
    case "manifest":
      return t(`files.sentences.manifest-${inspection.node.content}`);
    case "file":
      return t(
        `files.sentences.${inspection.node.format === "puffin" ? "vector" : inspection.node.content}`,
      );
  }
}

const isInline = ({ kind, node }: Inspection) => kind === "list" && node.inline;

function stateOf({ kind, node }: Inspection, tree: Tree) {
  if (kind !== "metadata")
    return kind === "list" && node.path !== tree.list?.path ? "earlier" : node.state;
  if (node.path !== tree.metadata.path) return "earlier";
  return tree.isCommit ? "added" : "reused";
}

function Summary({ inspection, tree }: { inspection: Inspection; tree: Tree }) {
  const text = useText();
  const { t } = text;
  const table = useTable();
  const { goTo } = useNavigation();
  const { kind, node } = inspection;
  const state = stateOf(inspection, tree);
  const schemaId = kind === "list" || kind === "file" ? inspection.schemaId : node.schemaId;
  const rows = kind === "file" && rowsQueryOf(table, inspection);
  return (
    <div className={styles.summary}>
      <div>
        <Badge>
          {kind === "file"
            ? contentWord(text, node)
            : t(isInline(inspection) ? "files.facts.snapshot" : `files.kinds.${kind}`)}
        </Badge>
        <Badge tone={state === "added" ? "ok" : "neutral"}>{t(`files.states.${state}`)}</Badge>
        {schemaId !== null && <Badge>{t("files.schema", { id: schemaId })}</Badge>}
        {rows && (
          <Link to="/tables/$id/data" params={{ id: table.id }} search={rows}>
            {t("files.inspector.viewRows")}
            <ArrowRight size={12} />
          </Link>
        )}
      </div>
      <p>{sentenceOf(text, inspection)}</p>
      <code className={styles.path}>{node.path}</code>
      {kind === "metadata" && state === "earlier" && (
        <Button variant="link" onPress={() => goTo({ version: baseName(node.path) })}>
          {t("files.inspector.goToVersion")}
          <ArrowRight size={12} />
        </Button>
      )}
    </div>
  );
}

function OwnDetails({ inspection }: { inspection: Inspection }) {
  switch (inspection.kind) {
    case "metadata":
      return <MetadataDetails inspection={inspection} />;
    case "list":
      return <ListDetails inspection={inspection} />;
    case "manifest":
      return <ManifestDetails inspection={inspection} />;
    case "file":
      return <FileDetails inspection={inspection} />;
  }
}

const Details = memo(function Details({ inspection }: { inspection: Inspection }) {
  const { t } = useText();
  const caption = t(`files.inspector.rawOf.${isInline(inspection) ? "metadata" : inspection.kind}`);
  return (
    <Suspense fallback={<Skeleton />}>
      <OwnDetails inspection={inspection} />
      {inspection.raw && <RawJson raw={inspection.raw} caption={caption} />}
    </Suspense>
  );
});

interface InspectorProps {
  tree: Tree;
  path: string;
  inspection: Inspection | undefined;
  error: Error | null;
  isStale: boolean;
  onRetry: () => unknown;
  onClose: () => void;
}

export function Inspector({
  tree,
  path,
  inspection: latest,
  error,
  isStale,
  onRetry,
  onClose,
}: InspectorProps) {
  const { t } = useText();
  // A file's details are many, so they are drawn in slices that input can interrupt.
  const inspection = useDeferredValue(latest);
  const shownPath = inspection?.node.path ?? path;
  const isElsewhere = error instanceof ApiError && error.problem.code === "file_not_in_version";
  return (
    <aside
      aria-label={t("files.inspector.title")}
      aria-busy={isStale || inspection !== latest}
      className={styles.inspector}
    >
      <header className={styles.title}>
        <File />
        <h2 title={shownPath}>
          <code>{shortName(shownPath, 26)}</code>
        </h2>
        <CopyButton iconOnly text={shownPath} label={t("files.inspector.copyPath")} />
        <IconButton icon={X} label={t("common.close")} onPress={onClose} />
      </header>
      {isElsewhere && <Notice banner>{t("files.inspector.elsewhere")}</Notice>}
      {error && !isElsewhere && <ErrorInPlace error={error} onRetry={onRetry} />}
      {!inspection && !error && <Skeleton />}
      {inspection && (
        <div key={keyOf(inspection.node)} className={styles.scroller}>
          <Summary inspection={inspection} tree={tree} />
          {inspection.node.problem && (
            <ErrorInPlace error={inspection.node.problem} onRetry={onRetry} />
          )}
          {inspection.node.expired && <Notice banner>{t("files.inspector.expired")}</Notice>}
          <Details inspection={inspection} />
        </div>
      )}
    </aside>
  );
}
