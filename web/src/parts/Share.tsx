import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { encodeFragment, MAX_LINK_LENGTH } from "../state/link.ts";
import { route } from "../state/route.ts";
import { showsExamples, type View, type Work } from "../state/work.ts";
import { say } from "../wording.ts";
import { Button } from "./Button.tsx";
import { Dialog } from "./Dialog.tsx";
import { notify } from "./notice.tsx";

/** Drafts that are not on the screen stay private. */
function onScreen(work: Work[View], isLink: boolean): Work[View] {
  if (!("drafts" in work) || (isLink && showsExamples(work))) return work;
  const slot = `${work.problem}.${work.language}`;
  return { ...work, drafts: { [slot]: work.drafts[slot] ?? "" } };
}

export function Share(): VNode {
  const [shared, setShared] = useState<{ link: string; isCopied: boolean }>();
  const share = async (): Promise<void> => {
    const { view, work, source } = route.value;
    const link = new URL(await encodeFragment(view, onScreen(work.value, source === "link")), location.href)
      .href;
    if (link.length > MAX_LINK_LENGTH) return notify(say("tooLongToShare"));
    setShared({ link, isCopied: false });
    // Only a secure page has a clipboard, and the browser may still refuse.
    await navigator.clipboard?.writeText(link).then(
      () => setShared((shown) => shown && { link, isCopied: true }),
      () => {},
    );
  };
  return (
    <>
      <Button label={say("share")} onClick={share} />
      {shared && (
        <Dialog title={say("share")} onClose={() => setShared(undefined)}>
          <p role="status">{say(shared.isCopied ? "linkCopied" : "copyLink")}</p>
          <input
            class="notation"
            readOnly
            aria-label={say("theLink")}
            value={shared.link}
            onFocus={(event) => event.currentTarget.select()}
          />
          <p class="faint">{say("aboutLinks")}</p>
        </Dialog>
      )}
    </>
  );
}
