import { render, type VNode } from "preact";
import { App } from "./App.tsx";
import { library } from "./library.ts";
import { Button } from "./parts/Button.tsx";
import { followLocation } from "./state/route.ts";
import { say } from "./wording.ts";

function LoadError({ detail }: { detail: string }): VNode {
  return (
    <main class="loading">
      <h1>{say("cannotLoad")}</h1>
      <p role="alert">{say("checkConnection")(detail)}</p>
      <Button label={say("retry")} class="primary" onClick={() => location.reload()} />
    </main>
  );
}

const page = await Promise.all([library, followLocation()]).then(
  () => <App />,
  (error: Error) => <LoadError detail={error.message} />,
);
const root = document.getElementById("app") as HTMLElement;
root.replaceChildren();
render(page, root);
