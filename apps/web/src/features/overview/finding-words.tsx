import type { HealthFinding, HealthFindingOf } from "@bergscope/core/shapes";
import type { ReactNode } from "react";
import type { Text } from "../../i18n/text.ts";
import { NamedField } from "../../table/health-words.tsx";
import { Listed } from "./parts.tsx";

export interface FindingWords {
  /** Its evidence. */
  title: ReactNode;
  /** Why it matters, and what its remedy costs. */
  about: ReactNode;
  /** Its threshold. */
  rule: string;
}

const NAMED = 5;

function names(all: string[], { t }: Text): ReactNode {
  const items: ReactNode[] = all.slice(0, NAMED).map((name) => <code key={name}>{name}</code>);
  if (all.length <= NAMED) return <Listed items={items} />;
  return (
    <>
      <Listed items={items} /> ({t("common.moreProblems", { count: all.length - NAMED })})
    </>
  );
}

type Column = HealthFindingOf<"dropped_values">["columns"][number];

export function droppedText({ liveFiles, commits, ...field }: Column, { rich }: Text): ReactNode {
  const key = liveFiles ? "stored" : "kept";
  const column = <NamedField {...field} />;
  return rich(`overview.findings.dropped_values.${key}`, { column, count: liveFiles || commits });
}

function staleWords({ branches, threshold }: HealthFindingOf<"stale_branches">, text: Text) {
  const { t, rich } = text;
  const key = "overview.findings.stale_branches";
  const ahead = branches.reduce((sum, branch) => sum + (branch.ahead ?? Number.NaN), 0);
  const loss = Number.isNaN(ahead)
    ? t(`${key}.unknown`)
    : ahead > 0 && t(`${key}.ahead`, { count: ahead });
  return {
    title: rich(`${key}.title`, {
      count: branches.length,
      names: names(
        branches.map(({ name }) => name),
        text,
      ),
      date: text.format.date(branches.at(-1)?.lastCommitMs ?? 0),
    }),
    about: [t(`${key}.about`), loss].filter(Boolean).join(" "),
    rule: t(`${key}.rule`, threshold),
  };
}

export function findingWords(finding: HealthFinding, text: Text): FindingWords {
  const { t, rich, format } = text;
  switch (finding.code) {
    case "dropped_values": {
      const key = "overview.findings.dropped_values";
      const [column, ...others] = finding.columns;
      const first = column && droppedText(column, text);
      const title = others.length ? rich(`${key}.others`, { first, count: others.length }) : first;
      return { title, about: t(`${key}.about`), rule: t(`${key}.rule`) };
    }
    case "small_files": {
      const key = "overview.findings.small_files";
      const { threshold, mergeable, dataFiles, averageBytes } = finding;
      const [size, total] = [format.limit(threshold.bytes), format.count(dataFiles)];
      return {
        title: mergeable
          ? t(`${key}.counted`, { files: format.count(mergeable.files), total, size })
          : t(`${key}.estimated`, { total, average: format.bytes(averageBytes) }),
        about: t(`${key}.about`, {
          bytes: format.bytes(mergeable?.bytes ?? dataFiles * averageBytes),
        }),
        rule: t(`${key}.rule`, {
          files: threshold.files,
          share: format.share(threshold.share),
          size,
        }),
      };
    }
    case "delete_files": {
      const key = "overview.findings.delete_files";
      const { threshold, dataFiles, deleteFiles } = finding;
      return {
        title: t(`${key}.title`, { deletes: format.count(deleteFiles), count: dataFiles }),
        about: t(`${key}.about`),
        rule: t(`${key}.rule`, { files: threshold.files, share: format.share(threshold.share) }),
      };
    }
    case "many_manifests": {
      const key = "overview.findings.many_manifests";
      return {
        title: t(`${key}.title`, {
          count: finding.manifests,
          needed: format.count(finding.needed),
        }),
        about: t(`${key}.about`),
        rule: t(`${key}.rule`, finding.threshold),
      };
    }
    case "many_snapshots": {
      const key = "overview.findings.many_snapshots";
      const { expirable, snapshots, expiredRefs, newestExpirableMs } = finding;
      return {
        title: t(`${key}.title`, { count: expirable, total: format.count(snapshots) }),
        about: (
          <>
            {t(`${key}.about`, { date: text.format.date(newestExpirableMs) })}{" "}
            {expiredRefs.length > 0 && rich(`${key}.refs`, { refs: names(expiredRefs, text) })}
          </>
        ),
        rule: t(`${key}.rule`, finding.threshold),
      };
    }
    case "metadata_files_kept": {
      const key = "overview.findings.metadata_files_kept";
      return {
        title: t(`${key}.title`, { count: finding.versions }),
        about: t(`${key}.about`),
        rule: t(`${key}.rule`, finding.threshold),
      };
    }
    case "old_spec_files": {
      const key = "overview.findings.old_spec_files";
      const [files, total] = [format.count(finding.files), format.count(finding.dataFiles)];
      return {
        title: t(`${key}.title`, { files, total }),
        about: rich(`${key}.about`),
        rule: t(`${key}.rule`),
      };
    }
    case "stale_branches":
      return staleWords(finding, text);
  }
}
