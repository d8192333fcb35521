import type { Overview } from "@bergscope/core/shapes";
import { GitBranch, Tag } from "lucide-react";
import { type Text, useText } from "../../i18n/text.ts";
import { snapshotNumber } from "../../lib/snapshot-number.ts";
import { DAY_MS } from "../../lib/time-units.ts";
import { NamedField } from "../../table/health-words.tsx";
import styles from "./overview.module.css";
import { Term } from "./partitions.tsx";
import { Abridged, Panel, Quiet, useMore } from "./parts.tsx";

/** Engines write the greatest long for "for ever". */
const FOREVER_MS = 1000 * 365 * DAY_MS;
const SORT_WORDS = ["asc", "desc", "nulls-first", "nulls-last"] as const;
const LONGEST_VALUE = 200;

export function SortOrder({ fields }: { fields: Overview["sortFields"] }) {
  const { t, rich } = useText();
  const worded = (stated: string) => {
    const known = SORT_WORDS.find((word) => word === stated.toLowerCase());
    return known ? t(`overview.sort.${known}`) : stated;
  };
  return (
    <Panel title={t("overview.sort.title")} pane="layout">
      {fields.length === 0 && <Quiet>{t("overview.sort.none")}</Quiet>}
      {fields.map(({ direction, nullOrder, ...field }, at) => (
        <p key={`${field.fieldId} ${field.transform}`} className={styles.terms}>
          {rich(at ? "overview.sort.later" : "overview.sort.first", {
            term: field.transform === "identity" ? <NamedField {...field} /> : <Term {...field} />,
          })}{" "}
          <small>
            {worded(direction)} · {worded(nullOrder)}
          </small>
        </p>
      ))}
    </Panel>
  );
}

function refText({ name, ahead, keeps, expiresMs }: Overview["refs"][number], text: Text): string {
  const { t } = text;
  if (name === "main" && keeps) {
    if (keeps.ageMs > FOREVER_MS) return t("overview.refs.keepsAll");
    const age = t("overview.refs.keeps", { age: text.format.duration(keeps.ageMs) });
    return keeps.atLeast > 1
      ? `${age} · ${t("overview.refs.atLeast", { count: keeps.atLeast })}`
      : age;
  }
  const life =
    expiresMs === null
      ? t("overview.refs.forever")
      : t(expiresMs < Date.now() ? "overview.refs.overdue" : "overview.refs.until", {
          date: text.format.date(expiresMs),
        });
  if (ahead === null) return life;
  return `${ahead ? t("overview.refs.ahead", { count: ahead }) : t("overview.refs.level")} · ${life}`;
}

export function Refs({ refs }: { refs: Overview["refs"] }) {
  const text = useText();
  const { t } = text;
  const { shown, more } = useMore(refs, 5);
  return (
    <Panel title={t("settings.refs.title")} pane="branches">
      {refs.length === 0 && <Quiet>{t("settings.refs.none")}</Quiet>}
      <ul className={styles.refs}>
        {shown.map((ref) => {
          const Icon = ref.type === "tag" ? Tag : GitBranch;
          const number = snapshotNumber({
            id: ref.snapshotId,
            sequenceNumber: ref.sequenceNumber ?? 0,
          });
          return (
            <li key={ref.name}>
              <Icon
                size={13}
                role="img"
                aria-hidden={false}
                aria-label={t(`settings.refs.${ref.type}`)}
              />
              <code>{ref.name}</code>
              <span title={ref.snapshotId}>
                <Abridged whole={ref.snapshotId}>{t("overview.snapshot", { number })}</Abridged>
              </span>
              <p>{refText(ref, text)}</p>
            </li>
          );
        })}
      </ul>
      {more}
    </Panel>
  );
}

/** Sizes and ages in their units. The title keeps the value as it is stored. */
function valueText(key: string, value: string, text: Text): string {
  const number = /^\d{1,15}$/.test(value) ? Number(value) : undefined;
  if (number !== undefined && /[-.](size-bytes|target-size)$/.test(key))
    return text.format.limit(number);
  if (number !== undefined && number >= 1000 && key.endsWith("-ms"))
    return text.format.duration(number);
  return value.length > LONGEST_VALUE ? `${value.slice(0, LONGEST_VALUE)}…` : value;
}

/** Those that steer writes come first. */
const rank = (key: string) =>
  /^write\./.test(key) ? 0 : /^(history|commit|read|gc)\./.test(key) ? 1 : 2;

export function Properties({ properties }: { properties: Overview["properties"] }) {
  const text = useText();
  const { t } = text;
  const sorted = properties.toSorted(
    (a, b) => rank(a.key) - rank(b.key) || a.key.localeCompare(b.key),
  );
  const { shown, more } = useMore(sorted, 7);
  const count = properties.length;
  return (
    <Panel
      title={t("settings.properties.title")}
      caption={count > 0 && t("overview.properties.set", { count })}
      pane="properties"
    >
      {count === 0 && <Quiet>{t("settings.properties.none")}</Quiet>}
      <dl className={styles.properties}>
        {shown.map(({ key, value }) => (
          <div key={key}>
            <dt>
              <code>{key}</code>
            </dt>
            <dd title={value.slice(0, 10 * LONGEST_VALUE)}>
              <Abridged whole={value.slice(0, 10 * LONGEST_VALUE)}>
                {valueText(key, value, text)}
              </Abridged>
            </dd>
          </div>
        ))}
      </dl>
      {more}
    </Panel>
  );
}
