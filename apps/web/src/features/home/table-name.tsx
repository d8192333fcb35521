import styles from "./home.module.css";

/** Text with the first place that holds `wanted` marked, in any letter case. */
export function Marked({ text, wanted = "" }: { text: string; wanted?: string }) {
  const pattern = new RegExp(wanted.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), "iu");
  const found = wanted ? pattern.exec(text) : null;
  if (!found) return text;
  return (
    <>
      {text.slice(0, found.index)}
      <mark className={styles.mark}>{found[0]}</mark>
      {text.slice(found.index + found[0].length)}
    </>
  );
}

/** catalog / namespace / name. Short of room, the catalog is cut first and the name last. */
export function TableName({ parts, wanted }: { parts: string[]; wanted?: string }) {
  const [catalog = "", ...namespace] = parts.slice(0, -1).map((part) => `${part} / `);
  return (
    <span className={styles.tableName} title={parts.join(".")}>
      <span>
        <Marked text={catalog} wanted={wanted} />
      </span>
      <span>
        <Marked text={namespace.join("")} wanted={wanted} />
      </span>
      <strong>
        <Marked text={parts.at(-1) ?? ""} wanted={wanted} />
      </strong>
    </span>
  );
}
