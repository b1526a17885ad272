// The list of a view's backups, from which the visitor restores or deletes them.

import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { LANGUAGES } from "../judge/messages.ts";
import { type Backup, backups, deleteBackups } from "../state/backups.ts";
import { replaceOwnWork, route } from "../state/route.ts";
import { lang } from "../state/settings.ts";
import type { View, Work } from "../state/work.ts";
import { say } from "../wording.ts";
import { Button } from "./Button.tsx";
import { Dialog } from "./Dialog.tsx";
import { notify } from "./notice.tsx";

const PREVIEW_LINE_COUNT = 4;
const PREVIEW_LENGTH = 240;

const isDialogOpen = signal(false);

const listBackups = (view: View): Backup[] => backups.value.filter((backup) => backup.view === view);

/** Opens the dialog. Returns `false` if the current view has no backup. */
export function showBackups(): boolean {
  isDialogOpen.value = listBackups(route.value.view).length > 0;
  return isDialogOpen.value;
}

function closeDialog(): void {
  isDialogOpen.value = false;
}

export function notifyIfBackedUp(isBackedUp: boolean): void {
  if (isBackedUp) notify(say("backedUp"));
}

const DESCRIBE: { [V in View]: (work: Work[V]) => [title: string | undefined, content: string] } = {
  try: ({ source, text }) => [source?.fileName, text],
  play: ({ game }) => [undefined, game],
  learn: ({ course, lesson, replies }) => [say("lessonName")(say(course), lesson), replies.join(", ")],
  judge: ({ problem, language, drafts }) => [
    `${say(problem)}, ${language === "other" ? say("otherLanguage") : LANGUAGES[language]}`,
    Object.values(drafts).join(),
  ],
  print: ({ notation, count, seed }) => [say(notation), `${say("seed")} ${seed}, ${say("count")} ${count}`],
};

function BackupItem<V extends View>({ backup }: { backup: Backup<V> }): VNode {
  const [title, content] = DESCRIBE[backup.view](backup.work);
  const preview = content.slice(0, PREVIEW_LENGTH).split("\n", PREVIEW_LINE_COUNT).join("\n");
  const time = new Date(backup.time).toLocaleString(lang.value, { dateStyle: "medium", timeStyle: "short" });
  const restore = (): void => {
    closeDialog();
    notifyIfBackedUp(replaceOwnWork(backup.view, backup.work));
  };
  return (
    <li class="backup prose">
      <p class="caption">{title ? `${title} · ${time}` : time}</p>
      <pre>{preview.length < content.trimEnd().length ? `${preview} …` : preview}</pre>
      <div class="bar">
        <Button label={say("restore")} onClick={restore} />
        <Button label={say("delete")} class="link" onClick={() => confirmDeletion([backup])} />
      </div>
    </li>
  );
}

function confirmDeletion(deleted: Backup[]): void {
  if (!confirm(say("confirmDeletion")(deleted.length))) return;
  deleteBackups(deleted);
  showBackups();
}

export function Backups({ view }: { view: View }): VNode | null {
  const listed = listBackups(view);
  useEffect(() => closeDialog, [view]);
  if (listed.length === 0) return null;
  return (
    <>
      <Button label={`${say("backups")} (${listed.length})`} class="link" onClick={showBackups} />
      {isDialogOpen.value && (
        <Dialog title={say("backups")} onClose={closeDialog}>
          <p class="faint">{say("aboutBackups")}</p>
          <ul class="prose">
            {listed.map((backup) => (
              <BackupItem backup={backup} />
            ))}
          </ul>
          {listed.length > 1 && <Button label={say("deleteAll")} onClick={() => confirmDeletion(listed)} />}
        </Dialog>
      )}
    </>
  );
}
