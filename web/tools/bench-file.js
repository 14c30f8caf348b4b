// How responsive the page is while it opens a collection: node tools/bench-file.js URL FILE [QUERY]
import { chromium } from "@playwright/test";
import config from "../playwright.config.js";

const [url, file, query = "tinsley"] = process.argv.slice(2);
if (!file) {
  console.error("usage: node tools/bench-file.js URL FILE [QUERY]");
  process.exit(2);
}

const { launchOptions, viewport } = config.use;
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ viewport });
await page.goto(new URL("?lang=en#/open", url).href);
const [chooser] = await Promise.all([
  page.waitForEvent("filechooser"),
  page.click('[data-action="pick-file"]'),
]);

// Timed inside the page, by frames, so that the driver's own delays stay out of it.
const watching = page.evaluate(async (text) => {
  let longestFrame = 0;
  async function until(found) {
    for (let last = performance.now(); ; last = performance.now()) {
      await new Promise(requestAnimationFrame);
      longestFrame = Math.max(longestFrame, performance.now() - last);
      if (found()) return performance.now();
    }
  }
  const shown = (selector) => until(() => document.querySelector(selector));
  await new Promise((picked) => addEventListener("change", picked, { capture: true }));
  const start = performance.now();
  const listed = await shown(".file-row");
  const read = await shown('[data-state]:not([data-state="reading"])');
  const games = document.querySelector("[data-state]").textContent;
  const search = Object.assign(document.querySelector('[type="search"]'), { value: text });
  search.dispatchEvent(new Event("input"));
  const found = await until(() => document.querySelector("main [role=status]").textContent);
  return {
    games,
    "first rows": listed - start,
    "whole file": read - start,
    search: found - read,
    "longest frame": longestFrame,
  };
}, query);
await page.evaluate(() => {});
await chooser.setFiles(file);

const { games, ...times } = await watching;
console.log(games.replace(/[\u2066-\u2069]/g, ""));
for (const [name, time] of Object.entries(times)) console.log(`${name}: ${Math.round(time)} ms`);
await browser.close();
