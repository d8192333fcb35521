import { useNavigate } from "@tanstack/react-router";
import { LESSONS, type ListedLesson } from "../catalog.ts";

export const linkTo = ({ id }: ListedLesson, index: number) =>
  ({ to: "/lessons/$lesson/{-$step}", params: { lesson: id, step: `${index + 1}` } }) as const;

/** Every step of every lesson, so that stepping runs on into the next lesson. */
const COURSE = LESSONS.flatMap((lesson) => lesson.steps.map((_, index) => ({ lesson, index })));

/** The steps before and after one. The last leads to the list of lessons. */
export function useCourse(lesson: ListedLesson, index: number) {
  const navigate = useNavigate();
  const place = COURSE.findIndex((each) => each.lesson === lesson && each.index === index);
  const [previous, next] = [COURSE[place - 1], COURSE[place + 1]];
  return {
    previous,
    next,
    goBack: () => previous && navigate(linkTo(previous.lesson, previous.index)),
    goOn: () => navigate(next ? linkTo(next.lesson, next.index) : { to: "/lessons" }),
  };
}
