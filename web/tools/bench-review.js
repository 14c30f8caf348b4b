// How long the page takes to review a game, from the tap: node tools/bench-review.js URL FILE...
// Each FILE holds one game.
import { chromium } from "@playwright/test";
import config from "../playwright.config.js";

const [url, ...files] = process.argv.slice(2);
if (files.length === 0) {
  console.error("usage: node tools/bench-review.js URL FILE...");
  process.exit(2);
}

const { launchOptions, viewport } = config.use;
const browser = await chromium.launch(launchOptions);
for (const file of files) {
  const page = await browser.newPage({ viewport, serviceWorkers: "block" });
  await page.goto(new URL("?lang=en#/open", url).href);
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.click('[data-action="pick-file"]'),
  ]);
  await chooser.setFiles(file);
  await page.click('[data-action="menu"]');
  const start = performance.now();
  const secondsUntil = async (selector) => {
    await page.waitForSelector(selector, { state: "attached", timeout: 120_000 });
    return ((performance.now() - start) / 1000).toFixed(1);
  };
  await page.click('[data-action="review"]');
  const first = await secondsUntil('progress:not([value="0"]), [data-review="done"]');
  const done = await secondsUntil('[data-review="done"]');
  const moves = await page.locator(".moves > li").count();
  console.log(`${file}: ${moves} moves, first results after ${first} s, all after ${done} s`);
  await page.close();
}
await browser.close();
