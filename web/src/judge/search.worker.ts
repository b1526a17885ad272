// Judges one solution after another. It runs none of their code itself, so it can always end the
// worker that does.
import init, { type Judgement, judgeSyntaxError, Search } from "ddart";
import { runSearch } from "./executor.ts";
import { createJavaScriptRuntime } from "./javascript/runtime.ts";
import type { Request, Status } from "./messages.ts";
import { loadPythonRuntime } from "./python/runtime.ts";
import { NoVerdict } from "./runtime.ts";

/** The fixed game at this index is from the suite, which is slow to generate. */
const SUITE_GAME_INDEX = 20;

const show = (status: Status): void => postMessage(status);

async function judgeSubmission({ submission, library, pythonUrl, seed }: Request): Promise<Judgement> {
  await init({ module_or_path: library });
  const search = new Search(submission.problem, seed, submission.seconds);
  const generateSuite = (): void => void (search.nextTask(0) && search.peekInput(SUITE_GAME_INDEX));
  const isPython = submission.language === "python";
  if (isPython) show({ kind: "loading" });
  const runtime = isPython
    ? await loadPythonRuntime(submission, pythonUrl, generateSuite)
    : createJavaScriptRuntime(submission);
  const syntax = await runtime.findSyntaxError();
  if (syntax !== undefined) {
    search.free();
    return judgeSyntaxError(syntax);
  }
  show({ kind: "searching", share: 0 });
  return runSearch(runtime, search, submission.seconds, (share) => show({ kind: "searching", share }));
}

addEventListener("message", async ({ data: request }: MessageEvent<Request>) => {
  try {
    show({ kind: "judged", judgement: await judgeSubmission(request) });
  } catch (error) {
    const why = error instanceof NoVerdict ? error.why : "cannotStart";
    show({ kind: "noVerdict", why, detail: (error as Error).message });
  }
});
