import { lessonTitles, type Notation, type Question, replayLesson } from "ddart";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Button } from "../parts/Button.tsx";
import { GameField, VERBATIM } from "../parts/fields.tsx";
import { Blocks, Prose } from "../parts/Page.tsx";
import { getLinkProgress, ownProgress, type Progress } from "../state/progress.ts";
import { openOwnWork } from "../state/route.ts";
import { lang } from "../state/settings.ts";
import { newSeed, type Props } from "../state/work.ts";
import { say } from "../wording.ts";

/** Returns the score of each lesson of `course`, or `undefined` for one that is not finished. */
const listScores = (progress: Progress, course: Notation): ReturnType<Progress["getScore"]>[] =>
  lessonTitles(course, lang.value).map((_, index) => progress.getScore({ course, lesson: index + 1 }));

/** Shows the latest feedback. No button gets the focus, so a second Enter cannot skip the feedback. */
function focusFeedback(article: HTMLElement): void {
  const feedback = [...article.querySelectorAll<HTMLElement>(".feedback")].at(-1);
  (article.querySelector<HTMLElement>("form input") ?? feedback)?.focus({ preventScroll: true });
  article.querySelector("form, .ending")?.scrollIntoView({ block: "nearest" });
  feedback?.scrollIntoView({ block: "nearest" });
}

export function Learn({ work, name, isLink, change, replace }: Props<"learn">): VNode {
  const { course, seed, replies } = work;
  const progress = isLink ? getLinkProgress(name) : ownProgress;
  const titles = lessonTitles(course, lang.value);
  const scores = listScores(progress, course);
  const lesson = Math.min(work.lesson, titles.length);
  const lessonState = useMemo(
    () => replayLesson(course, lesson, seed, replies, lang.value),
    [work, lang.value],
  );
  const [heading, ...teaching] = lessonState.lesson;

  const article = useRef<HTMLElement>(null);
  const afterRender = useRef<(article: HTMLElement) => void>(undefined);
  useLayoutEffect(() => {
    if (article.current) afterRender.current?.(article.current);
    afterRender.current = undefined;
  });
  const focusHeading = (): void => {
    afterRender.current = (article) => article.querySelector("h2")?.focus();
  };

  const openLesson = (next: { course: Notation; lesson: number; otherLesson?: number }): void => {
    progress.recordAttempt({ ...work, lesson });
    change({ ...next, ...(progress.getAttempt(next) ?? { seed: newSeed(), replies: [] }) });
  };
  const goToLesson = (lesson: number): void => {
    focusHeading();
    openLesson({ course, lesson });
  };
  const switchCourse = (next: Notation): void => {
    const firstUnfinished = Math.max(listScores(progress, next).indexOf(undefined), 0) + 1;
    openLesson({ course: next, lesson: work.otherLesson ?? firstUnfinished, otherLesson: lesson });
  };
  const restartLesson = (): void => {
    focusHeading();
    progress.recordAttempt({ ...work, lesson });
    replace({ seed: newSeed(), replies: [] });
  };
  const reply = (typed: string): void => {
    const { right, questions } = replayLesson(course, lesson, seed, [...replies, typed], lang.value);
    if (right !== undefined) progress.recordScore({ course, lesson }, { right, asked: questions.length });
    afterRender.current = focusFeedback;
    change({ replies: [...replies, typed] });
  };

  const finished = scores.filter((score) => score !== undefined);
  const sumScores = (field: "right" | "asked"): number =>
    finished.reduce((sum, score) => sum + score[field], 0);
  const unfinished = scores.flatMap((score, index) => (score || index + 1 === lesson ? [] : [index + 1]));
  const otherCourse = course === "darts" ? "ddong" : "darts";
  const isLast = lesson === titles.length;
  return (
    <div class="course">
      <nav aria-label={say("lessons")} class="prose">
        <GameField value={course} onChange={switchCourse} />
        <ol>
          {titles.map((title, index) => {
            const score = scores[index];
            const isOpen = index + 1 === lesson;
            return (
              <li key={title}>
                <button type="button" aria-current={isOpen} onClick={() => isOpen || goToLesson(index + 1)}>
                  <span class={score ? "number done" : "number"}>{index + 1}</span>
                  <Prose as="span" class="title" text={title} />
                  {score && <span class="score">{`✓ ${score.right}/${score.asked}`}</span>}
                </button>
              </li>
            );
          })}
        </ol>
      </nav>
      <article class="card prose" ref={article}>
        <Prose as="h2" tabIndex={-1} text={String(heading?.content)} />
        <Blocks page={teaching} />
        <div class="prose" aria-live="polite" key={`${course}.${lesson}.${seed}`}>
          {lessonState.questions.map((question, index) => {
            const isOpen = lessonState.right === undefined && index === lessonState.questions.length - 1;
            return <Asked question={question} number={index + 1} onReply={isOpen ? reply : undefined} />;
          })}
          {lessonState.right !== undefined && (
            <div class="ending prose">
              <h3>{say("lessonScore")(lessonState.right, lessonState.questions.length)}</h3>
              {isLast && (
                <p class="banner right">
                  {unfinished.length > 0
                    ? say("courseUnfinished")(unfinished.join(", "))
                    : say("courseFinished")(say(course), sumScores("right"), sumScores("asked"))}
                </p>
              )}
              <div class="bar">
                {isLast ? (
                  <>
                    <Button
                      label={say("toJudge")}
                      class="primary"
                      onClick={() => openOwnWork("judge", { problem: course })}
                    />
                    <Button
                      label={say("toCourse")(say(otherCourse))}
                      onClick={() => {
                        focusHeading();
                        switchCourse(otherCourse);
                      }}
                    />
                  </>
                ) : (
                  <Button label={say("nextLesson")} class="primary" onClick={() => goToLesson(lesson + 1)} />
                )}
                <Button label={say("newQuestions")} onClick={restartLesson} />
              </div>
            </div>
          )}
        </div>
      </article>
    </div>
  );
}

interface AskedProps {
  question: Question;
  number: number;
  /** It is there while the question waits for a reply. */
  onReply?: (typed: string) => void;
}

function Asked({ question, number, onReply }: AskedProps): VNode {
  const submit = (event: SubmitEvent & { currentTarget: HTMLFormElement }): void => {
    event.preventDefault();
    onReply?.(String(new FormData(event.currentTarget).get("reply")));
    event.currentTarget.reset();
  };
  return (
    <div class="question prose">
      <h3 class="caption">{say("question")(number)}</h3>
      <Blocks page={question.page} />
      {question.replies.map(({ typed, isRight, feedback }) => (
        <div class={`feedback prose ${isRight ? "right" : "wrong"}`} tabIndex={-1}>
          <p class="typed">
            {isRight ? "✓" : "✗"} <samp>{typed}</samp>
          </p>
          <Blocks page={feedback} />
        </div>
      ))}
      {onReply && (
        <form class="bar" onSubmit={submit}>
          <input
            name="reply"
            required
            maxLength={100}
            aria-label={say("yourAnswer")}
            placeholder={say("yourAnswer")}
            {...VERBATIM}
          />
          <button type="submit" class="primary">
            {say("check")}
          </button>
        </form>
      )}
    </div>
  );
}
