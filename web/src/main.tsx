import "./ui/base.css";
import "wording:core";
import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./app/App";
import { launch } from "./app/launch";
import { settings } from "./app/settings";
import { t } from "./app/wording";
import { loadRules } from "./rules/rules";

const root = document.getElementById("app") ?? document.body;

effect(() => {
  const { language, theme } = settings.value;
  const html = document.documentElement;
  html.lang = language;
  html.dir = language === "ar" ? "rtl" : "ltr";
  html.dataset.theme = theme;
});

function show(content: preact.ComponentChild) {
  root.textContent = "";
  render(content, root);
}

loadRules()
  .then(launch)
  .then(() => show(<App />))
  .catch((error: unknown) => {
    console.error(error);
    show(
      <main class="splash">
        <h1>{t("app-name")}</h1>
        <p role="alert">{t(typeof WebAssembly === "object" ? "start-failed" : "start-no-webassembly")}</p>
      </main>,
    );
  });
