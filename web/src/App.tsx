import { useSignalEffect } from "@preact/signals";
import type { FunctionComponent, VNode } from "preact";
import { Backups, notifyIfBackedUp } from "./parts/Backups.tsx";
import { Button } from "./parts/Button.tsx";
import { Header } from "./parts/Header.tsx";
import { Notices } from "./parts/notice.tsx";
import { RuleDialog } from "./parts/RuleDialog.tsx";
import { adoptLink, change, hasChanges, type Route, replace, resetLink, route } from "./state/route.ts";
import { lang, theme } from "./state/settings.ts";
import { isUnsaved } from "./state/storage.ts";
import type { Props, View } from "./state/work.ts";
import { Judge } from "./views/Judge.tsx";
import { Learn } from "./views/Learn.tsx";
import { Play } from "./views/Play.tsx";
import { Print } from "./views/Print.tsx";
import { Try } from "./views/Try.tsx";
import { say } from "./wording.ts";

const VIEW: { [V in View]: FunctionComponent<Props<V>> } = {
  try: Try,
  play: Play,
  learn: Learn,
  judge: Judge,
  print: Print,
};

export function App(): VNode {
  useSignalEffect(() => {
    document.documentElement.lang = lang.value;
    document.documentElement.dataset.theme = theme.value ?? "system";
    document.title = `${say(route.value.view)} · ddart`;
  });
  const { view, name } = route.value;
  return (
    <>
      <Header />
      <main class={view}>
        <LinkBanner shown={route.value} />
        {isUnsaved.value && <p class="banner warning">{say("unsaved")}</p>}
        <div class="bar intro">
          <h1>{say(`${view}Title`)}</h1>
          <p>{say(`${view}Intro`)}</p>
          <Backups view={view} />
        </div>
        <Shown key={name} shown={route.value} />
        <RuleDialog />
        <Notices />
      </main>
      <footer>
        <p>{say("privacy")}</p>
        <p>
          {say("credits")} <a href="licences.txt">{say("licences")}</a>
        </p>
      </footer>
    </>
  );
}

function Shown<V extends View>({ shown }: { shown: Route<V> }): VNode {
  const Component: FunctionComponent<Props<V>> = VIEW[shown.view];
  return (
    <Component
      work={shown.work.value}
      name={shown.name}
      isLink={shown.source === "link"}
      change={(changes) => change(shown, changes)}
      replace={(changes) => replace(shown, changes)}
    />
  );
}

function LinkBanner({ shown }: { shown: Route }): VNode | null {
  const { view, source } = shown;
  if (source === "own") return null;
  const isChanged = source === "link" && hasChanges(shown);
  return (
    <div class={source === "link" ? "banner bar" : "banner bar bad"}>
      <p role={source === "link" ? "status" : "alert"}>{say(isChanged ? "changedLink" : source)}</p>
      <a href={`#${view}`}>{say("toOwnWork")}</a>
      {isChanged && (
        <>
          <Button label={say("adoptLink")} class="link" onClick={() => notifyIfBackedUp(adoptLink(shown))} />
          <Button label={say("restoreLink")} class="link" onClick={() => resetLink(shown)} />
        </>
      )}
    </div>
  );
}
