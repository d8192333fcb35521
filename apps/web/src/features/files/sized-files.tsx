import type { TableDetail } from "@bergscope/core/shapes";
import { X } from "lucide-react";
import { useEffect } from "react";
import { useFilesBySize } from "../../api/overview.ts";
import { useText } from "../../i18n/text.ts";
import { parseSizes, rangeText, type SizeRange } from "../../table/size-range.ts";
import { IconButton } from "../../ui/button.tsx";
import { ErrorInPlace, Notice, Notices, Skeleton } from "../../ui/states.tsx";
import { Toolbar } from "../../ui/toolbar.tsx";
import { FilePicker } from "./file-picker.tsx";
import styles from "./files-view.module.css";
import { addressOf, useNavigation } from "./navigation.ts";

/** Fewer than these do not fill the list, so that no scrolling would ask for more. */
const ENOUGH = 10;

interface SizedFilesProps {
  table: TableDetail;
  onClose: () => void;
}

function List({ table, range, onClose }: SizedFilesProps & { range: SizeRange }) {
  const text = useText();
  const { t, format } = text;
  const { select } = useNavigation();
  const { data, error, refetch, hasNextPage, isFetching, fetchNextPage } = useFilesBySize(
    table,
    range,
  );
  const files = data?.pages.flatMap((page) => page.files) ?? [];
  const isShort = files.length < ENOUGH || data?.pages.at(-1)?.files.length === 0;
  const goesOn = hasNextPage && isShort && !isFetching && !error;
  useEffect(() => {
    if (goesOn && data) fetchNextPage({ cancelRefetch: false });
  }, [goesOn, fetchNextPage, data]);

  const title = t("overview.range.title", { range: rangeText(range, text) });
  const found = t(hasNextPage ? "overview.range.soFar" : "common.dataFiles", {
    count: files.length,
  });
  return (
    <section aria-label={title} className={styles.sized}>
      <Toolbar
        subtle
        title={title}
        caption={data && found}
        end={<IconButton icon={X} label={t("common.close")} onPress={onClose} />}
      />
      <Notices problems={data?.pages.flatMap((page) => page.unreadable) ?? []} />
      {error ? <ErrorInPlace error={error} onRetry={refetch} /> : !data && <Skeleton rows={3} />}
      {files.length > 0 && (
        <FilePicker
          label={title}
          items={files}
          describe={(file) => ({
            address: addressOf(file),
            caption: `${t("common.rows", { count: file.records })} · ${format.bytes(file.bytes)}`,
          })}
          onNearEnd={() => hasNextPage && fetchNextPage({ cancelRefetch: false })}
          onPick={select}
        />
      )}
    </section>
  );
}

/** The files behind a bar of the overview's histogram. */
export function SizedFiles({ sizes, ...props }: SizedFilesProps & { sizes: string }) {
  const { rich } = useText();
  const range = parseSizes(sizes);
  if (range) return <List key={sizes} range={range} {...props} />;
  return (
    <Notice tone="warn" banner>
      {rich("overview.range.invalid", { sizes })}
    </Notice>
  );
}
