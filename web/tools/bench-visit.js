// A first visit on a slow phone, against a release build of `dama serve`: node tools/bench-visit.js URL [RUNS]
import { chromium } from "@playwright/test";
import config from "../playwright.config.js";
import { slowLink } from "./slow-link.js";

const [url, runs = 3] = process.argv.slice(2);
if (!url?.startsWith("http://")) {
  console.error("usage: node tools/bench-visit.js http://HOST:PORT/ [RUNS]");
  process.exit(2);
}

const MOBILE = { bitsPerSecond: 1.6e6, roundTripMs: 150 };
const { launchOptions, viewport } = config.use;
const browser = await chromium.launch(launchOptions);

/** Runs in the page: when its controls were first drawn, and how long each tap took to show. */
function watch() {
  window.taps = [];
  new PerformanceObserver((list) => {
    for (const { interactionId, duration } of list.getEntries())
      if (interactionId) window.taps.push(duration);
  }).observe({ type: "event", durationThreshold: 16 });
  addEventListener(
    "click",
    () => {
      window.turnAtTap = document.querySelector("[data-fen]")?.dataset.fen[0];
    },
    true,
  );
  window.playable = new Promise((found) => {
    const look = () =>
      document.querySelector('[data-square], [data-action="play-computer"]')
        ? setTimeout(() => found(performance.now()))
        : requestAnimationFrame(look);
    requestAnimationFrame(look);
  });
}

async function firstVisit(query, serviceWorkers, network, measure) {
  const link = await slowLink(url, network);
  const context = await browser.newContext({ viewport, hasTouch: true, isMobile: true, serviceWorkers });
  const page = await context.newPage();
  await page.addInitScript(watch);
  await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.goto(link.url + query, { waitUntil: "commit" });
  const figures = await measure(page, link, await page.evaluate(() => window.playable));
  await context.close();
  console.error(JSON.stringify(figures));
  return figures;
}

const control = (page, action) => page.locator(`[data-action="${action}"]`);
const answered = (page) => page.locator('[role="log"] p').nth(1).waitFor({ state: "attached" });
async function move(page) {
  for (const square of [11, 15]) await page.locator(`[data-square="${square}"]`).tap();
}

/** What the answer needs, so without the service worker, whose download runs beside it. */
async function fromHome(page, link, playable) {
  await control(page, "play-computer").tap();
  await control(page, "start").tap();
  await move(page);
  await answered(page);
  await page.waitForLoadState("networkidle");
  return { "home playable, ms": playable, "to the first answer, bytes": link.bytes };
}

async function fromLink(page, _, playable) {
  const { x, y } = await control(page, "flip").boundingBox();
  await move(page);
  await page.waitForTimeout(400);
  await page.evaluate(() => window.taps.splice(0));
  await page.touchscreen.tap(x + 10, y + 10);
  await answered(page);
  const slowest = await page.evaluate(() => Math.max(16, ...window.taps));
  // On a busy machine the computer may answer first, and then the tap does not count.
  if ((await page.evaluate(() => window.turnAtTap)) !== "W") return { "game link playable, ms": playable };
  return { "game link playable, ms": playable, "tap shown while it thinks, ms": slowest };
}

async function untilOffline(page, link) {
  await move(page);
  await page.locator('[data-offline="ready"]').waitFor({ timeout: 120_000 });
  // Throttling itself keeps a core busy.
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 1 });
  const session = await browser.newBrowserCDPSession();
  const spent = async () =>
    (await session.send("SystemInfo.getProcessInfo")).processInfo
      .filter(({ type }) => type === "renderer")
      .reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  await page.waitForTimeout(1000);
  const before = await spent();
  await page.waitForTimeout(3000);
  return {
    "until ready offline, bytes": link.bytes,
    "processor in 3 s of the player's turn, ms": ((await spent()) - before) * 1000,
  };
}

const samples = [];
for (let run = 0; run < runs; run++) {
  samples.push(await firstVisit("", "block", MOBILE, fromHome));
  samples.push(await firstVisit("?opponent=10", "allow", MOBILE, fromLink));
}
samples.push(await firstVisit("?opponent=10", "allow", { bitsPerSecond: 1e9, roundTripMs: 0 }, untilOffline));
await browser.close();

for (const name of new Set(samples.flatMap(Object.keys))) {
  const values = samples.flatMap((sample) => (name in sample ? [Math.round(sample[name])] : []));
  console.log(`${name}: ${values.sort((a, b) => a - b).join(", ")}`);
}
