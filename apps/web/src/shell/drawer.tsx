import { useRouter } from "@tanstack/react-router";
import { X } from "lucide-react";
import { useEffect } from "react";
import { Dialog, Modal, ModalOverlay } from "react-aria-components";
import { useText } from "../i18n/text.ts";
import { useObserved } from "../lib/observable.ts";
import { IconButton } from "../ui/button.tsx";
import { Rail } from "./rail.tsx";
import { isDrawerOpen } from "./rail-state.ts";
import styles from "./shell.module.css";

const close = () => isDrawerOpen.set(false);

/** The rail over the page, until it has led somewhere. */
export function Drawer() {
  const { t } = useText();
  const router = useRouter();
  useEffect(() => {
    const stop = router.subscribe("onBeforeNavigate", ({ pathChanged }) => pathChanged && close());
    return () => {
      stop();
      close();
    };
  }, [router]);
  return (
    <ModalOverlay
      isOpen={useObserved(isDrawerOpen)}
      isDismissable
      onOpenChange={close}
      className={styles.backdrop}
    >
      <Modal className={styles.drawer}>
        <Dialog
          aria-label={t("common.sidebar")}
          className={styles.rail}
          // A link to the page that is shown changes no path.
          onClick={({ target }) => target instanceof Element && target.closest("a") && close()}
        >
          <Rail action={<IconButton icon={X} label={t("common.close")} onPress={close} />} />
        </Dialog>
      </Modal>
    </ModalOverlay>
  );
}
