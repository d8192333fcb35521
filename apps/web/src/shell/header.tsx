import { Ellipsis, Menu, Moon, PanelLeftClose, PanelLeftOpen, Sun } from "lucide-react";
import { type ReactNode, useState } from "react";
import { setLanguage } from "../i18n/language.ts";
import { useText } from "../i18n/text.ts";
import { useIsNarrow, useIsPhone } from "../lib/screen.ts";
import { IconButton } from "../ui/button.tsx";
import { Popover, PopoverTrigger } from "../ui/popover.tsx";
import { Segmented } from "../ui/segmented.tsx";
import { Notice } from "../ui/states.tsx";
import { isDrawerOpen, setRailHidden, useRailHidden } from "./rail-state.ts";
import styles from "./shell.module.css";
import { setTheme, useTheme } from "./theme.ts";

const LANGUAGES = [
  { id: "en", text: "EN" },
  { id: "zh-CN", text: "中文" },
] as const;

function RailButton() {
  const { t } = useText();
  const isRailHidden = useRailHidden();
  const isDrawer = useIsNarrow();
  return (
    <IconButton
      icon={isDrawer ? Menu : isRailHidden ? PanelLeftOpen : PanelLeftClose}
      label={t(isDrawer || isRailHidden ? "tables.showRail" : "tables.hideRail")}
      className={styles.fold}
      onPress={() => (isDrawer ? isDrawerOpen.set(true) : setRailHidden(!isRailHidden))}
    />
  );
}

function Switches({ onStuck }: { onStuck: (isStuck: boolean) => void }) {
  const { t, language } = useText();
  const themes = [
    { id: "light", text: t("common.light"), label: <Sun /> },
    { id: "dark", text: t("common.dark"), label: <Moon /> },
  ] as const;
  return (
    <>
      <Segmented
        label={t("common.language")}
        options={LANGUAGES}
        value={language}
        onChange={(chosen) =>
          setLanguage(chosen).then(
            () => onStuck(false),
            () => onStuck(true),
          )
        }
      />
      <Segmented
        label={t("common.theme")}
        options={themes}
        value={useTheme()}
        onChange={setTheme}
      />
    </>
  );
}

interface HeaderProps {
  children?: ReactNode;
  /** What follows the title. A phone has it in a menu, with the switches. */
  details?: ReactNode;
}

/** The top of every page: what the page is, then the language and theme switches. */
export function Header({ children, details }: HeaderProps) {
  const { t } = useText();
  const isPhone = useIsPhone();
  const [isStuck, setStuck] = useState(false);
  return (
    <>
      <header className={styles.header}>
        <RailButton />
        <div className={styles.subject}>
          {children}
          {!isPhone && details}
        </div>
        {isPhone ? (
          <PopoverTrigger>
            <IconButton icon={Ellipsis} label={t("common.more")} className={styles.more} />
            <Popover label={t("common.more")} placement="bottom end">
              {details && <div className={styles.details}>{details}</div>}
              <div className={styles.details}>
                <Switches onStuck={setStuck} />
              </div>
            </Popover>
          </PopoverTrigger>
        ) : (
          <Switches onStuck={setStuck} />
        )}
      </header>
      {isStuck && (
        <Notice tone="danger" banner>
          {t("common.languageFailed")}
        </Notice>
      )}
    </>
  );
}
