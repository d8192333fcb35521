// biome-ignore-all lint/suspicious/noArrayIndexKey: a line or a token is known only by its place

import { type ReactNode, useMemo } from "react";
import { cx } from "../lib/class-names.ts";
import styles from "./code-block.module.css";
import { type CodeLanguage, highlight } from "./highlight.ts";
import { ScrollArea } from "./scroll-area.tsx";

interface CodeBlockProps {
  code: string;
  language: CodeLanguage;
  /** What follows a line, such as a chip. Lines count from 0. */
  lineEnd?: (index: number, text: string) => ReactNode;
  className?: string;
}

/** Draws every line, so cut very long text first. */
export function CodeBlock({ code, language, lineEnd, className }: CodeBlockProps) {
  const lines = useMemo(() => highlight(code.trimEnd(), language), [code, language]);
  return (
    <ScrollArea as="pre" className={cx(styles.block, className)}>
      {lines.map((tokens, index) => (
        <span key={index} className={styles.line}>
          <code>
            {tokens.map(({ text, kind }, place) =>
              kind === "plain" ? (
                text
              ) : (
                <span key={place} className={styles[kind]}>
                  {text}
                </span>
              ),
            )}
            {"\n"}
          </code>
          {lineEnd && (
            <span className={styles.end}>
              {lineEnd(index, tokens.map(({ text }) => text).join(""))}
            </span>
          )}
        </span>
      ))}
    </ScrollArea>
  );
}
