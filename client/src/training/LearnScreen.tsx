// Learn and Train are one place: one list, from which both lessons and drills open.
import { useEffect, useRef } from "preact/hooks";
import { AdviceCard } from "../advice/AdviceCard";
import { LEAST_GAMES } from "../advice/advice";
import { useMainFindings } from "../advice/studies";
import { sumOf } from "../coach/study";
import { StuckCard } from "../pictures/StuckCard";
import { Link, route } from "../platform/router";
import { t } from "../platform/words/words";
import { Icon } from "../ui/icons";
import { Drill } from "./Drill";
import { DrillCards, ThemeCards } from "./DrillCards";
import { isDone, lessonFor, SLUGS } from "./lessons/course";
import { Lesson } from "./lessons/Lesson";
import { isDrill } from "./rounds/sources";
import { rules } from "./rules";
import "./learn.css";

const TIPS = ["start", "certain", "stuck", "diagonals", "phone", "no-guess", "bbbv", "history"];

function Topics({ title, topics }: { title: string; topics: string[][] }) {
  return (
    <>
      <h2>{title}</h2>
      <div class="topics">
        {topics.map(([name, text]) => (
          <section key={name}>
            <h3>{name}</h3>
            <p>{text}</p>
          </section>
        ))}
      </div>
    </>
  );
}

function Lessons() {
  const heading = useRef<HTMLHeadingElement>(null);
  const isWanted = route.value.hash === "#lessons";
  useEffect(() => {
    // The shell's own effect runs after this one, and scrolls each new screen to its top.
    if (isWanted) queueMicrotask(() => heading.current?.scrollIntoView());
  }, [isWanted]);
  return (
    <>
      <h2 ref={heading}>{t("learn-lessons")}</h2>
      <ol class="lessons">
        {SLUGS.map((slug) => (
          <li key={slug}>
            <Link href={`/learn/${slug}`}>
              {t(`lesson-${slug}-title`)}
              {isDone(slug) && (
                <span class="done" role="img" aria-label={t("learn-done")}>
                  <Icon name="check" />
                </span>
              )}
            </Link>
          </li>
        ))}
      </ol>
    </>
  );
}

function Contents() {
  const findings = useMainFindings();
  const isNewcomer = findings.recent.length < LEAST_GAMES && !SLUGS.some(isDone);
  const tips = TIPS.map((tip) => [t(`tip-${tip}-title`), t(`tip-${tip}-text`)]);
  return (
    <article class="learn">
      <h1>{t("learn-title")}</h1>
      <AdviceCard findings={findings} />
      <DrillCards />
      <StuckCard />
      {isNewcomer && (
        <p class="newcomer">
          {t("learn-newcomer")}
          <Link href={`/learn/${SLUGS[0]}`} class="button">
            {t("learn-start")}
          </Link>
        </p>
      )}
      <h2>{t("train-themes")}</h2>
      <ThemeCards thinking={sumOf(findings.recent).thinking} />
      <Lessons />
      <Topics title={t("learn-rules")} topics={rules()} />
      <Topics title={t("learn-tips")} topics={tips} />
    </article>
  );
}

export function LearnScreen({ name }: { name: string }) {
  const slug = SLUGS.find((each) => each === name);
  return slug ? <Lesson slug={slug} /> : <Contents />;
}

export function TrainScreen({ name }: { name: string }) {
  return isDrill(name) ? <Drill name={name} lesson={lessonFor(name)} /> : <Contents />;
}
