// The stack for a script that `deep-calls.ts` has rewritten.

/** How the source of a rewritten function ends. */
export const MARK = "/*deep*/}";
/** About as many as Node has room for with the contest's stack size. */
const MAX_CALL_DEPTH = 600_000;

type Callee = (...values: unknown[]) => unknown;
type Call = [callee: Callee, self: unknown, values: unknown[]];
type Frame = Generator<Call, unknown, unknown>;

const marked = new WeakMap<Callee, boolean>();
/** Whether the function being entered was called by `drive`, which wants its frame and not its result. */
let isDriven = false;
let depth = 0;

function isRewritten(callee: Callee): boolean {
  if (typeof callee !== "function") return false;
  if (!marked.has(callee)) marked.set(callee, Function.prototype.toString.call(callee).endsWith(MARK));
  return marked.get(callee) === true;
}

function drive(first: Frame): unknown {
  const frames = [first];
  let value: unknown;
  let isThrown = false;
  for (let frame = frames.pop(); frame; frame = frames.pop()) {
    depth = frames.length;
    try {
      const step: IteratorResult<Call, unknown> = isThrown ? frame.throw(value) : frame.next(value);
      isThrown = false;
      value = step.value;
      if (step.done) continue;
      frames.push(frame);
      const wantsFrame = isRewritten(step.value[0]);
      isDriven = wantsFrame;
      value = Reflect.apply(...step.value);
      if (wantsFrame && !isDriven) frames.push(value as Frame);
    } catch (error) {
      value = error;
      isThrown = true;
    }
    isDriven = false;
  }
  if (isThrown) throw value;
  return value;
}

function call(callee: Callee, self?: unknown): (...values: unknown[]) => Call {
  // It is thrown here so that its trace has the line of the call.
  if (depth > MAX_CALL_DEPTH) throw new RangeError(`more than ${MAX_CALL_DEPTH} nested calls`);
  return (...values) => [callee, self, values];
}

const METHODS: ProxyHandler<[Record<PropertyKey, Callee>]> = {
  get: ([self], name) => call(self[name] as Callee, self),
};

export const $deep = {
  call,
  method: (self: Record<PropertyKey, Callee>): unknown => new Proxy([self], METHODS),
  /** `Math.max` or `Math.min` over an array, which may have more elements than the stack has room for. */
  fold(select: (...values: number[]) => number): unknown {
    const fold = (values: ArrayLike<number>): number =>
      Array.from(values).reduce((result, value) => select(result, value), select());
    return Object.assign(fold, { apply: (_: unknown, values: ArrayLike<number>) => fold(values) });
  },
  result: (value: unknown): unknown => value,
  enter(frame: Frame): unknown {
    if (!isDriven) return drive(frame);
    isDriven = false;
    return frame;
  },
};
