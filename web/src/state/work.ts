// What each view keeps. Saved work and links hold these shapes as format 1, so a field may be
// added only as optional, and none may be renamed or narrowed.
import * as v from "valibot";

/** The most characters in an editor, and bytes in a file. */
export const MAX_TEXT_LENGTH = 2_000_000;
/** The most turns in a game that is played by hand. */
export const MAX_TURN_COUNT = 30;
export const MAX_QUESTION_COUNT = 200;
export const MAX_TIMEOUT_SECONDS = 60;
export const MAX_SEED = 2 ** 32 - 1;

const text = v.pipe(v.string(), v.maxLength(MAX_TEXT_LENGTH));
const whole = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const notation = v.picklist(["darts", "ddong"]);
const seed = whole(0, MAX_SEED);

const SHAPES = {
  try: v.object({
    text,
    cursor: whole(0, MAX_TEXT_LENGTH),
    judgeFormat: v.boolean(),
    /** The equivalents of the command's file name and `--game`. */
    source: v.optional(v.object({ fileName: v.optional(text), notation: v.optional(notation) })),
  }),
  play: v.object({
    game: text,
    picks: v.array(v.picklist(["left", "right", "skip"])),
    /** How many cells of the table are filled in. */
    cells: whole(0, 2 * MAX_TURN_COUNT),
  }),
  learn: v.object({
    course: notation,
    lesson: whole(1, 99),
    seed,
    replies: v.array(text),
    /** The lesson that was open in the other course. */
    otherLesson: v.optional(whole(1, 99)),
  }),
  judge: v.object({
    problem: notation,
    language: v.picklist(["python", "javascript", "other"]),
    /** The code for each problem and language, under a name such as `darts.python`. */
    drafts: v.record(v.string(), text),
    seconds: whole(1, MAX_TIMEOUT_SECONDS),
  }),
  print: v.object({
    notation,
    count: whole(1, MAX_QUESTION_COUNT),
    seed,
    pages: v.picklist(["questions", "key", "both"]),
  }),
};

export type View = keyof typeof SHAPES;
export type Work = { [V in View]: v.InferOutput<(typeof SHAPES)[V]> };

export type TextSource = Work["try"]["source"];

export const shapes: { [V in View]: v.GenericSchema<Work[V]> } = SHAPES;
export const VIEWS = Object.keys(SHAPES) as View[];

export const newSeed = (): number => 1 + Math.floor(Math.random() * 99_999);

export const EXAMPLES = {
  darts: "1S2D*3T => 37\n1D2S#10S => 9\n1S*2T*3S\n10D#5S*0T\n",
  ddong: "5\n+5 *2\n-2 /2\n*3 +4\n/4 -9\n+2 *2\n=> 24\n",
  mistakes: "1S2D*3T => 36\n1D2ㄴ#10S\n11S2D3T\n1s 2d* 3t\n",
};

/** Whether `work`, in a link, stands for the example solutions. */
export const showsExamples = (work: Work["judge"]): boolean => Object.keys(work.drafts).length === 0;

export const FIRST_WORK: Work = {
  try: { text: EXAMPLES.darts, cursor: 0, judgeFormat: false },
  play: { game: "5  +5 *2  -2 /2  *3 +4  /4 -9  +2 *2", picks: [], cells: 0 },
  learn: { course: "darts", lesson: 1, seed: newSeed(), replies: [] },
  judge: { problem: "darts", language: "python", drafts: {}, seconds: 10 },
  print: { notation: "darts", count: 10, seed: 1, pages: "both" },
};

/** A view's work, and the ways to change it. */
export interface Props<V extends View> {
  work: Work[V];
  /** Tells this work from all other. */
  name: string;
  isLink: boolean;
  /** Applies an edit. */
  change: (changes: Partial<Work[V]>) => void;
  /** Applies `changes` that overwrite content. Returns whether any of it had to be backed up. */
  replace: (changes: Partial<Work[V]>) => boolean;
}
