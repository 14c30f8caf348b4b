// Draws the PNG icons from public/icon.svg, for the installed page and the Android app.
// Run it after a change to the picture: node tools/icons.js
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import config from "../playwright.config.js";

const folder = new URL("../public/", import.meta.url);
const icon = readFileSync(new URL("icon.svg", folder), "utf8");

// A launcher cuts its own shape out of this one, and is sure to keep only the middle three fifths.
const maskable = icon
  .replace('viewBox="0 0 100 100"', 'viewBox="-18 -17 136 136"')
  .replace(/<rect .*? fill/, '<rect x="-20" y="-20" width="140" height="140" fill');

const browser = await chromium.launch(config.use.launchOptions);
for (const [name, picture, size] of [
  ["icon-192.png", icon, 192],
  ["icon-512.png", icon, 512],
  ["icon-maskable.png", maskable, 512],
]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin: 0">${picture}</body>`);
  await page.screenshot({ path: new URL(name, folder).pathname, omitBackground: true });
}
await browser.close();
