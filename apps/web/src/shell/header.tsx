import { Moon, PanelLeftClose, PanelLeftOpen, Sun } from "lucide-react";
import { type ReactNode, useState } from "react";
import { setLanguage } from "../i18n/language.ts";
import { useText } from "../i18n/text.ts";
import { IconButton } from "../ui/button.tsx";
import { Segmented } from "../ui/segmented.tsx";
import { Notice } from "../ui/states.tsx";
import { setRailHidden, useRailHidden } from "./rail-state.ts";
import styles from "./shell.module.css";
import { setTheme, useTheme } from "./theme.ts";

const LANGUAGES = [
  { id: "en", text: "EN" },
  { id: "zh-CN", text: "中文" },
] as const;

/** The top of every page: what the page is, then the language and theme switches. */
export function Header({ children }: { children?: ReactNode }) {
  const { t, language } = useText();
  const isRailHidden = useRailHidden();
  const [isStuck, setStuck] = useState(false);
  const themes = [
    { id: "light", text: t("common.light"), label: <Sun /> },
    { id: "dark", text: t("common.dark"), label: <Moon /> },
  ] as const;
  return (
    <>
      <header className={styles.header}>
        <IconButton
          icon={isRailHidden ? PanelLeftOpen : PanelLeftClose}
          label={t(isRailHidden ? "tables.showRail" : "tables.hideRail")}
          className={styles.fold}
          onPress={() => setRailHidden(!isRailHidden)}
        />
        <div className={styles.subject}>{children}</div>
        <Segmented
          label={t("common.language")}
          options={LANGUAGES}
          value={language}
          onChange={(chosen) =>
            setLanguage(chosen).then(
              () => setStuck(false),
              () => setStuck(true),
            )
          }
        />
        <Segmented
          label={t("common.theme")}
          options={themes}
          value={useTheme()}
          onChange={setTheme}
        />
      </header>
      {isStuck && (
        <Notice tone="danger" banner>
          {t("common.languageFailed")}
        </Notice>
      )}
    </>
  );
}
