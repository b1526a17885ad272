// What the page and the search's worker say to each other.
import type { Judgement, Notation } from "ddart";

export const LANGUAGES = { python: "Python", javascript: "JavaScript" };

export type Language = keyof typeof LANGUAGES;

export interface Submission {
  problem: Notation;
  language: Language;
  code: string;
  /** The time limit for one game. */
  seconds: number;
}

export interface Request {
  submission: Submission;
  library: WebAssembly.Module;
  /** The directory that Python is served from. */
  pythonUrl: string;
  seed: number;
}

/** Why a browser cannot do what the command would, so that any verdict could be false. */
export type UnsupportedReason = "missingFeature" | "tooDeep" | "cannotStart";

export type Status =
  | { kind: "loading" }
  | { kind: "searching"; share: number }
  | { kind: "judged"; judgement: Judgement }
  | { kind: "stopped" }
  | { kind: "noVerdict"; why: UnsupportedReason; detail: string };

/** What the search's worker needs the page to do. A `spawn` comes with a port. */
export type HostRequest = { kind: "spawn" } | { kind: "closeSandbox" };
