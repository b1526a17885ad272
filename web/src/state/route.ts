// Which view is shown, and whose work: the visitor's own, or a link's. Every change to work is made here,
// under one rule: what the visitor made is backed up before anything replaces it.
import { signal } from "@preact/signals";
import * as v from "valibot";
import { backUp } from "./backups.ts";
import { type LinkFault, readLink } from "./link.ts";
import { getLinkProgress, ownProgress } from "./progress.ts";
import { linkLang } from "./settings.ts";
import { Store } from "./storage.ts";
import { FIRST_WORK, shapes, VIEWS, type View, type Work } from "./work.ts";

export interface Route<V extends View = View> {
  view: V;
  work: Store<Work[V]>;
  /** The work before any change. */
  first: Work[V];
  /** Tells this work from all other. */
  name: string;
  source: "own" | "link" | LinkFault;
}

const opened = new Map<string, unknown>();

function open<V extends View>(view: V, name: string, first: Work[V], source: "own" | "link"): Route<V> {
  if (!opened.has(name)) {
    const merge = (theirs: Work[V], ours: Work[V]): Work[V] => {
      backUp(view, theirs, ours, first);
      return ours;
    };
    const work = new Store(name, shapes[view], first, { isPerTab: source === "link", merge });
    opened.set(name, { view, name, first, source, work });
  }
  return opened.get(name) as Route<V>;
}

const own = <V extends View>(view: V): Route<V> => open(view, view, FIRST_WORK[view], "own");

/** The link in which each view was last changed. The view's tab leads back there, until its own work is opened. */
export const resumed = new Store(
  "resumed",
  v.record(v.string(), v.optional(v.string())),
  {},
  { isPerTab: true },
);

export const route = signal<Route>(own("try"));

async function resolveRoute(fragment: string): Promise<Route> {
  const [, name, link] = /^#?([^/]*)\/?(.*)$/s.exec(fragment) ?? [];
  const view = VIEWS.find((it) => it === (name || "try"));
  if (!view) return { ...own("try"), source: "damagedLink" };
  if (!fragment.includes("/")) return own(view);
  const read = await readLink(view, link ?? "");
  if (typeof read === "string") return { ...own(view), source: read };
  linkLang.value = read.lang;
  // A link ends with its checksum.
  return open(view, `${view}/${fragment.length}${fragment.slice(-12)}`, read.work, "link");
}

export async function followLocation(): Promise<void> {
  const fragment = location.hash;
  const next = await resolveRoute(fragment);
  if (fragment !== location.hash) return;
  route.value = next;
  if (next.source === "own" && resumed.value[next.view])
    resumed.value = { ...resumed.value, [next.view]: undefined };
}

addEventListener("hashchange", followLocation);

/** Applies an edit. A cursor movement saves nothing, so an idle tab never overwrites a newer text. */
export function change<V extends View>({ view, work, source }: Route<V>, changes: Partial<Work[V]>): void {
  const changed = { ...work.value, ...changes };
  if (Object.keys(changes).join() === "cursor") {
    work.setWithoutSaving(changed);
    return;
  }
  work.value = changed;
  if (source === "link") resumed.value = { ...resumed.value, [view]: location.hash };
}

/** Applies `changes` that overwrite content. Returns whether any of it had to be backed up. */
export function replace<V extends View>(target: Route<V>, changes: Partial<Work[V]>): boolean {
  const { view, work, first } = target;
  const isBackedUp = backUp(view, work.value, { ...work.value, ...changes }, first);
  change(target, changes);
  return isBackedUp;
}

/** Returns the changes that turn `current` into `next`, which may lack optional fields. */
function listChanges<W extends object>(current: W, next: W): W {
  return { ...Object.fromEntries(Object.keys(current).map((key) => [key, undefined])), ...next };
}

/** Whether the work differs from what it was at first, apart from the cursor. */
export function hasChanges({ work, first }: Route): boolean {
  const initial: Record<string, unknown> = first;
  const isEqual = (a: unknown, b: unknown): boolean =>
    a === b || (typeof a === "object" && JSON.stringify(a) === JSON.stringify(b));
  return Object.entries(listChanges(first, work.value)).some(
    ([key, value]) => key !== "cursor" && !isEqual(value, initial[key]),
  );
}

/** Discards the visitor's changes to a link. */
export function resetLink(link: Route): void {
  replace(link, listChanges(link.work.value, link.first));
}

/** Shows the visitor's own work in `view`, with `changes` that overwrite no content. */
export function openOwnWork<V extends View>(view: V, changes: Partial<Work[V]>): void {
  change(own(view), changes);
  location.hash = view;
}

/** Makes `work` the visitor's own, and shows it. Drafts for other problems and languages stay. */
export function replaceOwnWork(view: View, work: Work[View]): boolean {
  const current = own(view).work.value;
  const drafts = "drafts" in work && "drafts" in current && { drafts: { ...current.drafts, ...work.drafts } };
  if ("replies" in current) ownProgress.recordAttempt(current);
  location.hash = view;
  return replace(own(view), listChanges(current, { ...work, ...drafts }));
}

/** Makes the work of `link` the visitor's own, with the progress that was made in it. */
export function adoptLink({ view, name, work }: Route): boolean {
  if (view === "learn") ownProgress.addAll(getLinkProgress(name));
  return replaceOwnWork(view, work.value);
}
