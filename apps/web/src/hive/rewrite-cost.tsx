import type { RewritesRead } from "../api/hive.ts";
import { ProblemText } from "../i18n/problem.ts";
import { useText } from "../i18n/text.ts";
import { ReadProgress } from "../table/read-progress.tsx";
import { Button } from "../ui/button.tsx";
import type { Mode } from "./comparison.ts";

interface RewriteCostProps {
  rewrites: RewritesRead;
  mode: Mode;
  /** The count assumes CASCADE, and must say so beside a reading that does not. */
  isUncascaded: boolean;
  /** Between two schemas the count need not be of today's files, so it says which. */
  isPast: boolean;
}

/** What it takes for the whole table to read right in this mode. */
export function RewriteCost({ rewrites, mode, isUncascaded, isPast }: RewriteCostProps) {
  const { t, rich, format } = useText();
  const { data, error } = rewrites;
  const action = (label: string, run: () => unknown) => (
    <Button variant="link" onPress={() => run()}>
      {label}
    </Button>
  );
  if (mode === "iceberg") return rich("hive.rewrite.none");
  if (error) {
    return (
      <>
        <ProblemText problem={error} /> {action(t("common.retry"), rewrites.retry)}
      </>
    );
  }
  if (rewrites.needsAsking) return action(t("hive.rewrite.ask"), rewrites.ask);
  if (!data) return <ReadProgress purpose="rewrites">{t("hive.rewrite.counting")}</ReadProgress>;
  const { files, bytes } = data[mode];
  const figures = { files: format.count(files), bytes: format.bytes(bytes), count: data.all.files };
  return (
    <>
      {files || data.unknown.files ? rich("hive.rewrite.some", figures) : rich("hive.rewrite.none")}
      {isPast &&
        data.writtenUnder !== null &&
        t("hive.rewrite.writtenUnder", { id: data.writtenUnder })}
      {isUncascaded && t("hive.rewrite.withCascade")}
      {data.sampled && t("hive.rewrite.estimated")}
      {data.unknown.files > 0 && t("hive.rewrite.unknown", { count: data.unknown.files })}
    </>
  );
}
