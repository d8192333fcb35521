import { expect, test } from "vitest";
import { LESSONS } from "./catalog.ts";
import { LETTERS } from "./lesson.ts";

const steps = LESSONS.flatMap(({ id, steps }) =>
  steps.map((step, index) => ({ place: `${id}/${index + 1}`, ...step })),
);

const texts = [
  ...LESSONS.flatMap(({ title, summary }) => (summary ? [title, summary] : [title])),
  ...steps.flatMap(({ title, intro, question, options, why, myth }) => [
    ...[title, intro, question, why, ...options],
    ...(myth ? [myth.claim, myth.truth] : []),
  ]),
];

test("each lesson has an id of its own that fits a link and a folder", () => {
  const ids = LESSONS.map(({ id }) => id);
  expect(ids).toContain("add-column");
  expect([...new Set(ids)].filter((id) => /^[a-z][a-z\d-]*$/.test(id))).toEqual(ids);
});

test("each text is in both languages, and names the same field ids in each", () => {
  const idsIn = (text) => [...new Set(text.match(/#\d+/g))].sort().join();
  // A bare value such as NULL is the same in both.
  const isTranslated = ({ en, zh }) =>
    en && zh && (/\p{Script=Han}/u.test(zh) || (en === zh && !/[a-z]/.test(en)));
  const faulty = texts.filter((text) => !isTranslated(text) || idsIn(text.en) !== idsIn(text.zh));
  expect(faulty).toEqual([]);
});

test("no text leaves its markup open", () => {
  const isOpen = (text) => ["`", "**"].some((mark) => text.split(mark).length % 2 === 0);
  expect(texts.flatMap(Object.values).filter(isOpen)).toEqual([]);
});

test("each step offers a choice, and backs one of its options with facts", () => {
  const isSound = ({ options, answer, facts }) =>
    options.length >= 2 &&
    options.length <= LETTERS.length &&
    options[LETTERS.indexOf(answer)] &&
    !JSON.stringify(facts).includes("{}");
  expect(steps.filter((step) => !isSound(step)).map(({ place }) => place)).toEqual([]);
});
