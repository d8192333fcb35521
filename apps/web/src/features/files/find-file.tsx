import { type KeyboardEvent, type RefObject, useEffect, useRef, useState } from "react";
import { type NodeAddress, useFileSearch } from "../../api/tree.ts";
import { useText } from "../../i18n/text.ts";
import { middleEllipsis } from "../../lib/file-names.ts";
import { useTable } from "../../table/current-table.ts";
import { Button } from "../../ui/button.tsx";
import { SearchInput } from "../../ui/search-input.tsx";
import { ErrorInPlace } from "../../ui/states.tsx";
import { Caption } from "../../ui/toolbar.tsx";
import { FilePicker } from "./file-picker.tsx";
import styles from "./files-view.module.css";
import { addressOf, useNavigation } from "./navigation.ts";

const PAUSE_MS = 150;

/** Files of different partitions may share a name. */
const folderOf = (path: string) => `${middleEllipsis(path.split("/").at(-2) ?? "", 20)}/`;

interface FoundProps {
  text: string;
  list: RefObject<HTMLDivElement | null>;
  onPick: (address: NodeAddress) => void;
}

function Found({ text, list, onPick }: FoundProps) {
  const { t, format } = useText();
  const search = useFileSearch(useTable(), useNavigation().moment, text);
  const pages = search.data?.pages ?? [];
  const last = pages.at(-1);
  const matches = pages.flatMap((page) => page.matches);
  const describe = (match: (typeof matches)[number]) => ({
    address: addressOf(match),
    caption: match.kind === "file" ? folderOf(match.path) : t(`files.kinds.${match.kind}`),
  });
  const unreadable = pages.flatMap((page) => page.unreadable).length;
  const reach = last && [
    matches.length === 0 && t("common.noMatches"),
    t("files.find.reach", { searched: format.count(last.searched), count: last.manifests }),
    unreadable > 0 && t("files.find.unreadable", { count: unreadable }),
    pages.some(({ truncated }) => truncated) && t("files.find.truncated"),
  ];
  return (
    <div tabIndex={-1} className={styles.found}>
      {matches.length > 0 && (
        <FilePicker
          ref={list}
          label={t("files.find.matches")}
          items={matches}
          {...{ describe, onPick }}
        />
      )}
      {search.error && <ErrorInPlace error={search.error} onRetry={search.refetch} />}
      <div role="status" className={styles.reach}>
        <Caption>{reach?.filter(Boolean).join(" ") ?? t("common.loading")}</Caption>
        {search.hasNextPage && (
          <Button
            variant="link"
            isPending={search.isFetching}
            onPress={() => search.fetchNextPage()}
          >
            {t("files.find.further")}
          </Button>
        )}
      </div>
    </div>
  );
}

export function FindFile() {
  const { t } = useText();
  const { select } = useNavigation();
  const list = useRef<HTMLDivElement>(null);
  const [typed, setTyped] = useState("");
  const [text, setText] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setText(typed.trim()), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  function onKeyDown(event: KeyboardEvent) {
    if (!["ArrowDown", "ArrowUp", "Enter"].includes(event.key)) return;
    event.preventDefault();
    list.current?.focus();
  }

  function pick(address: NodeAddress) {
    setTyped("");
    select(address);
  }

  return (
    <search className={styles.find}>
      <SearchInput
        label={t("files.find.label")}
        value={typed}
        onChange={setTyped}
        onKeyDown={onKeyDown}
      />
      {typed && text && <Found key={text} text={text} list={list} onPick={pick} />}
    </search>
  );
}
