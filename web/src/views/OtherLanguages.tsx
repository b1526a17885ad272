import { type Notation, suite } from "ddart";
import { strToU8, zipSync } from "fflate";
import type { VNode } from "preact";
import { generateHarness, HARNESSES } from "../judge/harness/generate.ts";
import { Button } from "../parts/Button.tsx";
import { CommandDownload } from "../parts/CommandDownload.tsx";
import { download } from "../parts/files.tsx";
import { CodeBlock, Prose } from "../parts/Page.tsx";
import { say } from "../wording.ts";

function HarnessSteps({ language, problem }: { language: keyof typeof HARNESSES; problem: Notation }): VNode {
  const harness = HARNESSES[language];
  const { solutionName, commands } = harness.steps[problem];
  return (
    <section class="card prose" aria-label={harness.languageName}>
      <h2>{harness.languageName}</h2>
      <ol class="instructions prose">
        <li>
          <Button
            label={say("downloadFile")(harness.fileName)}
            class="primary"
            onClick={() => download(harness.fileName, generateHarness(harness, problem))}
          />
        </li>
        <li>
          <Prose text={`${say("saveSolutionAs")(solutionName)} ${say("solutionForms")[language][problem]}`} />
        </li>
        <li>
          {say("runCommands")}
          <CodeBlock text={commands.join("\n")} />
        </li>
      </ol>
    </section>
  );
}

export function OtherLanguages({ problem }: { problem: Notation }): VNode {
  const save = (): void => {
    const files = suite(problem).flatMap(([input, answer], index) => {
      const name = String(index + 1).padStart(2, "0");
      return [
        [`${name}.in`, strToU8(input)],
        [`${name}.out`, strToU8(answer)],
      ];
    });
    download(`${problem}-suite.zip`, zipSync(Object.fromEntries(files), { level: 1 }).slice());
  };
  return (
    <>
      <p>{say("aboutHarness")}</p>
      <div class="columns">
        <HarnessSteps language="java" problem={problem} />
        <HarnessSteps language="cpp" problem={problem} />
        <section class="card prose" aria-label={say("commandTitle")}>
          <h2>{say("commandTitle")}</h2>
          <Prose as="p" text={say("aboutCommand")} />
          <CodeBlock text={`ddart judge ${problem} solution.cpp\nddart judge ${problem} -- ./my-program`} />
          <CommandDownload />
        </section>
        <section class="card prose" aria-label={say("suiteTitle")}>
          <h2>{say("suiteTitle")}</h2>
          <Prose as="p" text={say("aboutSuite")} />
          <div class="bar">
            <Button label={say("downloadSuite")} onClick={save} />
          </div>
        </section>
      </div>
    </>
  );
}
