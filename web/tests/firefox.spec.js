import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { findProgram } from "./project.js";
import { startServer } from "./server.js";
import { playToTheEnd } from "./whole-game.js";

// Playwright drives only its own build of Firefox; Puppeteer drives the one that players have.
test("Firefox plays a whole game against the computer, and keeps it offline", async () => {
  test.slow();
  const server = await startServer();
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? findProgram("firefox-esr", "firefox"),
    defaultViewport: { width: 360, height: 640 },
    extraPrefsFirefox: { "ui.prefersReducedMotion": 1 },
    timeout: 120_000,
  });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(60_000);
    const faults = [];
    page.on("pageerror", (error) => faults.push(String(error)));
    await page.goto(`${server.url}?lang=en&opponent=5`);
    expect(await playToTheEnd(page)).toBeGreaterThan(16);
    const fen = () => page.$eval("[data-fen]", (board) => board.dataset.fen);
    const last = await fen();

    await page.waitForSelector('[data-offline="ready"]');
    await server.stop();
    await page.reload();
    await page.waitForSelector("dialog[open]");
    expect(await fen()).toBe(last);
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
    await server.stop();
  }
});
