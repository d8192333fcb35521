import { getRouteApi } from "@tanstack/react-router";
import { useMemo, useState } from "react";
import { useHeld } from "../../api/follow.ts";
import { baseName } from "../../lib/file-names.ts";
import { useIsPhone, useIsPhoneTurned } from "../../lib/screen.ts";
import { useTable } from "../../table/current-table.ts";
import { ErrorInPlace, Notices, Skeleton } from "../../ui/states.tsx";
import styles from "./files-view.module.css";
import { Inspector } from "./inspector/inspector.tsx";
import { type Navigation, NavigationContext } from "./navigation.ts";
import { Scrubber } from "./scrubber/scrubber.tsx";
import { SizedFiles } from "./sized-files.tsx";
import { TallyStrip } from "./tally-strip.tsx";
import { StackedTree } from "./tree/stacked-tree.tsx";
import { TreeCanvas } from "./tree/tree-canvas.tsx";
import { useReads } from "./use-reads.ts";
import { useVersions } from "./use-versions.ts";

const route = getRouteApi("/tables/$id/files");

const FIRST_EARLIER = 2;
const MOST_EARLIER = 22;

/** `startsClosed` leaves the room to the tree until a file is selected. */
export function FilesView({ startsClosed = false }) {
  const table = useTable();
  const { version: chosen, snapshot, node, manifest, offset, show, sizes } = route.useSearch();
  // While a file is selected, the tree stays at its version whatever others commit.
  const [held, catchUp] = useHeld(table, node && !chosen && !snapshot ? "" : table.metadataFile);
  const isBehind = held.metadataFile !== table.metadataFile;
  const version = isBehind ? baseName(held.metadataFile) : chosen;
  const navigate = route.useNavigate();
  const [earlier, setEarlier] = useState(FIRST_EARLIER);
  const isStacked = [useIsPhone(), useIsPhoneTurned()].includes(true);
  const [isClosed, setClosed] = useState(startsClosed);
  const Tree = isStacked ? StackedTree : TreeCanvas;

  const moment = useMemo(() => (version ? { version } : { snapshot }), [version, snapshot]);
  const address = useMemo(
    () => (node ? { path: node, manifest, offset } : undefined),
    [node, manifest, offset],
  );
  const { tree, inspection, isTreeStale } = useReads(moment, earlier, address);
  const shownName = tree.data?.isCommit ? baseName(tree.data.metadata.path) : undefined;
  const name = version ?? (snapshot ? shownName : baseName(table.metadataFile));
  const { versions, index, ...history } = useVersions(
    name,
    name !== undefined && name === shownName,
  );

  const isBelowList = ["manifest", "file"].includes(
    inspection.data?.kind ?? (manifest ? "file" : ""),
  );
  const navigation = useMemo(
    (): Navigation => ({
      moment,
      versions: versions ?? [],
      select({ path, manifest, offset }, options) {
        setClosed(false);
        navigate({ search: (last) => ({ ...last, node: path, manifest, offset }), ...options });
      },
      goTo({ version, snapshot }, options) {
        // Manifests and their files outlive a commit, so they stay selected.
        const search = { version, snapshot, show, sizes: undefined };
        if (!version && !snapshot) catchUp();
        navigate({ search: (last) => ({ ...(isBelowList && last), ...search }), ...options });
      },
    }),
    [moment, versions, navigate, show, isBelowList, catchUp],
  );

  function close() {
    setClosed(true);
    navigate({ search: { version: chosen, snapshot, show, sizes } });
  }

  // On a phone the inspector takes the tree's place, so it waits for a file to be chosen.
  const isInspecting = tree.data !== undefined && Boolean(node || !(isClosed || isStacked));
  const moreEarlier = Math.min(index - earlier, MOST_EARLIER - earlier, 10);
  return (
    <NavigationContext value={navigation}>
      <div className={styles.view} data-stacked={isStacked || undefined}>
        <div className={styles.main} hidden={isStacked && isInspecting}>
          <Scrubber index={index} isLoading={history.isLoading} onOlder={history.loadOlder} />
          {sizes && (
            <SizedFiles
              table={held}
              sizes={sizes}
              onClose={() => navigate({ search: (last) => ({ ...last, sizes: undefined }) })}
            />
          )}
          {history.error && <ErrorInPlace error={history.error} onRetry={history.refetch} />}
          {tree.error && <ErrorInPlace error={tree.error} onRetry={tree.refetch} />}
          {!tree.data && !tree.error && <Skeleton rows={8} rowHeight={52} />}
          {tree.data && (
            <>
              <TallyStrip
                tree={tree.data}
                isAddedOnly={show === "added"}
                onShow={(isAddedOnly) =>
                  navigate({
                    search: (last) => ({ ...last, show: isAddedOnly ? "added" : undefined }),
                  })
                }
              />
              <Notices problems={tree.data.notices} />
              <Tree
                tree={tree.data}
                address={address}
                selected={
                  node && inspection.data?.at === tree.data.at ? inspection.data : undefined
                }
                isAddedOnly={show === "added"}
                isStale={isTreeStale}
                moreEarlier={moreEarlier}
                onMoreEarlier={() => setEarlier(earlier + moreEarlier)}
              />
            </>
          )}
        </div>
        {isInspecting && tree.data && (
          <Inspector
            tree={tree.data}
            path={node ?? tree.data.metadata.path}
            inspection={inspection.data}
            error={inspection.error}
            isStale={inspection.isPlaceholderData}
            onRetry={() => Promise.all([inspection.refetch(), tree.refetch()])}
            onClose={close}
          />
        )}
      </div>
    </NavigationContext>
  );
}
