import type { Tree } from "@bergscope/core/shapes";
import { Maximize, ZoomIn, ZoomOut } from "lucide-react";
import type { ReactNode } from "react";
import { SaveButton } from "../../../figure/save-button.tsx";
import { useText } from "../../../i18n/text.ts";
import { useTable } from "../../../table/current-table.ts";
import { qualifiedName } from "../../../table/name.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { Toolbar } from "../../../ui/toolbar.tsx";
import type { ShownTree } from "../figure/tree-figure.tsx";
import { FindFile } from "../find-file.tsx";
import { useNavigation, versionLabel } from "../navigation.ts";
import type { Layout } from "./layout.ts";
import styles from "./tree.module.css";
import type { Camera } from "./use-camera.ts";

const ZOOM_STEP = 1.25;

function Legend({ tree }: { tree: Tree }) {
  const { t } = useText();
  const name = versionLabel(tree.metadata.path);
  return (
    <ul className={styles.legend}>
      <li data-state="added">
        {tree.isCommit ? t("files.addedBy", { name }) : t("files.states.added")}
      </li>
      <li data-state="reused">{t("files.states.reused")}</li>
      <li data-state="earlier">{t("files.states.earlier")}</li>
      <li data-state="selected">{t("files.pathToSelection")}</li>
    </ul>
  );
}

export function ZoomButtons({ camera, layout }: { camera: Camera; layout: Layout }) {
  const { t } = useText();
  return (
    <>
      <IconButton
        icon={ZoomOut}
        label={t("files.zoomOut")}
        onPress={() => camera.zoomBy(1 / ZOOM_STEP)}
      />
      <IconButton
        icon={ZoomIn}
        label={t("files.zoomIn")}
        onPress={() => camera.zoomBy(ZOOM_STEP)}
      />
      <Button icon={Maximize} onPress={() => camera.fit(layout)}>
        {t("files.fit")}
      </Button>
    </>
  );
}

export function TreeToolbar({ children, ...shown }: ShownTree & { children?: ReactNode }) {
  const { versions } = useNavigation();
  const title = qualifiedName(useTable());
  async function draw() {
    const { TreeFigure } = await import("../figure/tree-figure.tsx");
    return <TreeFigure {...shown} title={title} versions={versions} />;
  }
  const controls = (
    <>
      <FindFile />
      <SaveButton name={`${title}-${versionLabel(shown.tree.metadata.path)}`} draw={draw} />
      {children}
    </>
  );
  return (
    <Toolbar className={styles.footer} end={controls}>
      <Legend tree={shown.tree} />
    </Toolbar>
  );
}
