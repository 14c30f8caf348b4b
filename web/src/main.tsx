import "./ui/base.css";
import "wording:core";
import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./app/App";
import { launch } from "./app/launch";
import { settings } from "./app/settings";
import { host } from "./device/host";
import { keepOffline, takeUpdate } from "./offline/offline";
import { loadRules } from "./rules/rules";

const root = document.getElementById("app") ?? document.body;

effect(() => {
  const { language, theme } = settings.value;
  const html = document.documentElement;
  html.lang = language;
  html.dir = language === "ar" ? "rtl" : "ltr";
  html.dataset.theme = theme;
});

async function start() {
  await Promise.all([loadRules(), takeUpdate()]);
  await launch();
  root.textContent = "";
  render(<App />, root);
  keepOffline();
  if (host === "android") (await import("./device/android")).answerShell();
}

// public/check.js has run first. It words every failure to start, in any browser.
if (!document.querySelector("[data-lacking]")) {
  start().catch((error: unknown) => {
    console.error(error);
    dispatchEvent(new Event("dama-failed"));
  });
}
