import type { TableDetail } from "@bergscope/core/shapes";
import { useNavigate } from "@tanstack/react-router";
import { useFollowing } from "../../api/follow.ts";
import { useOpenSource, useSources } from "../../api/sources.ts";
import { ProblemText } from "../../i18n/problem.ts";
import { useText } from "../../i18n/text.ts";
import { useCommitRecovery } from "../../table/draft/commit.ts";
import { Button } from "../../ui/button.tsx";
import { Menu } from "../../ui/menu.tsx";
import { Banners, ErrorInPlace, Notice } from "../../ui/states.tsx";
import { useView } from "./views.ts";

/** The banners above a table's views. While they are mounted, the table follows other writers. */
export function TableNotices({ table }: { table: TableDetail }) {
  const { t, format } = useText();
  const navigate = useNavigate();
  const view = useView();
  const lost = useFollowing(table.id);
  useCommitRecovery(table);
  const canOpen = useSources().data?.canOpen;
  const { mutate, error, isPending } = useOpenSource();
  const open = (location: string) =>
    mutate(
      { location },
      {
        onSuccess: ({ tables: [other] }) =>
          other && navigate({ to: `/tables/$id/${view}`, params: { id: other.id } }),
      },
    );
  const others = table.alternatives.map(({ file, uuid, lastUpdatedMs }) => ({
    id: file,
    text: t("sources.other", { uuid: uuid ?? "–", time: format.timestamp(lastUpdatedMs) }),
  }));
  const choice = canOpen && others.length > 0 && (
    <Menu items={others} onAction={open}>
      <Button isPending={isPending}>{t("sources.chooseOther")}</Button>
    </Menu>
  );
  return (
    <Banners>
      {table.notices.map((problem) => (
        <Notice
          key={problem.message}
          tone="warn"
          banner
          action={problem.code === "several_tables" && choice}
        >
          <ProblemText problem={problem} />
        </Notice>
      ))}
      {error && <ErrorInPlace error={error} />}
      {lost && (
        <Notice tone="warn" banner>
          {t("sources.notFollowing")} <ProblemText problem={lost} />
        </Notice>
      )}
    </Banners>
  );
}
