import type { VNode } from "preact";
import { resumed, route } from "../state/route.ts";
import { chosenLang, lang, theme } from "../state/settings.ts";
import { VIEWS } from "../state/work.ts";
import { say } from "../wording.ts";
import { Share } from "./Share.tsx";

function switchTheme(): void {
  const isDark = theme.value ? theme.value === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  theme.value = isDark ? "light" : "dark";
}

export function Header(): VNode {
  const other = lang.value === "ko" ? "en" : "ko";
  const switchLang = (): void => {
    chosenLang.value = other;
  };
  return (
    <header class="bar top">
      <span class="brand">
        <img src="icon.svg" alt="" width={26} height={26} />
        ddart
      </span>
      <nav aria-label={say("views")}>
        {VIEWS.map((view) => (
          <a
            key={view}
            href={resumed.value[view] ?? `#${view}`}
            aria-current={view === route.value.view ? "page" : undefined}
          >
            {say(view)}
          </a>
        ))}
      </nav>
      <div class="settings">
        <button type="button" class="quiet" lang={other} onClick={switchLang}>
          {other === "ko" ? "한국어" : "English"}
        </button>
        <button
          type="button"
          class="quiet"
          aria-label={say("theme")}
          title={say("theme")}
          onClick={switchTheme}
        >
          <svg viewBox="0 0 20 20" width="18" height="18" aria-hidden="true">
            <circle cx="10" cy="10" r="8" fill="none" stroke="currentColor" stroke-width="1.8" />
            <path d="M10 2a8 8 0 0 1 0 16z" fill="currentColor" />
          </svg>
        </button>
        <Share />
      </div>
    </header>
  );
}
