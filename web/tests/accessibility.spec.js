import { control, expect, expectFen, openGame, play, square, test, words } from "./helpers.js";

const GAME = `9-14 23-18 14x23 26x19 10-15 19x10 7x14 24-19 5-9 31-26 12-16 19x12 11-16 22-17 3-7 17x10x3 1-5
  26-23 9-14 28-24 16-20 30-26 2-7 3x10x1 14-17 12x3 5-9 21x14x5 4-8 3x12`.split(/\s+/);

const focusedSquare = (page) => page.evaluate(() => Number(document.activeElement.dataset.square));

/** Black is at the bottom, so square 1 is at the bottom right. */
async function arrowTo(page, wanted) {
  const [from, to] = [(await focusedSquare(page)) - 1, wanted - 1];
  const steps = [
    [(to >> 2) - (from >> 2), "ArrowUp", "ArrowDown"],
    [(to % 4) - (from % 4), "ArrowLeft", "ArrowRight"],
  ];
  for (const [count, more, less] of steps) {
    for (let step = 0; step < Math.abs(count); step++) await page.keyboard.press(count > 0 ? more : less);
  }
}

async function tabTo(page, selector) {
  const isThere = () => page.evaluate((selector) => document.activeElement.matches(selector), selector);
  await page.locator(selector).first().waitFor();
  for (let presses = 0; presses < 40 && !(await isThere()); presses++) await page.keyboard.press("Tab");
  expect(await isThere(), selector).toBe(true);
}

/** Notes what a screen reader would be sent: additions to live regions that no dialog covers. */
function listen() {
  window.heard = [];
  new MutationObserver((changes) => {
    const dialog = document.querySelector("dialog[open]");
    for (const { target, addedNodes } of changes) {
      if (!target.matches?.("[aria-live]") || (dialog && !dialog.contains(target))) continue;
      for (const line of addedNodes)
        window.heard.push(line.textContent.replace(/[\u2066-\u2069]/g, "").trim());
    }
  }).observe(document, { childList: true, subtree: true });
}

test("a whole game by keyboard, from the home screen, is spoken in Arabic", async ({ page }) => {
  await page.addInitScript(listen);
  await page.goto("./");
  for (const action of ["play-human", "start"]) {
    await tabTo(page, `[data-action="${action}"]`);
    await page.keyboard.press("Enter");
  }
  await tabTo(page, "[data-square]");
  await expect(square(page, "9")).toHaveAccessibleName("9، قطعة سوداء، يمكن تحريكها");
  await expect(square(page, "14")).toHaveAccessibleName("14، فارغ");

  for (const [index, move] of GAME.entries()) {
    for (const name of move.split(/[-x]/)) {
      await arrowTo(page, Number(name));
      await page.keyboard.press("Enter");
    }
    await page.waitForFunction(
      (from) => window.heard.slice(-3).some((line) => line.includes(`من ${from} `)),
      move.split(/[-x]/)[0],
    );
    await expect(page.locator("[data-fen]")).toHaveAttribute("data-fen", index % 2 ? /^B/ : /^W/);
  }
  await expectFen(page, "B:WK1,5,K12,23,24,25,26,27,29,32:B20");
  await expect(page.getByRole("heading", { name: "فاز الأبيض" })).toBeFocused();
  const heard = await page.evaluate(() => window.heard.join("\n"));
  expect(heard).toMatch(/من 17 إلى 3.*14.*7.*مركّبة/);
  expect(heard).toContain("فاز الأبيض. لا يستطيع الأسود تحريك أي قطعة.");

  await page.keyboard.press("Escape");
  await expect(square(page, "12")).toBeFocused();
  await expect(square(page, "12")).toHaveAccessibleName(words("12، مركّبة بيضاء"));
});

test("with reduced motion nothing moves, and without it a piece slides", async ({ page }) => {
  await page.addInitScript(() => {
    const { animate } = Element.prototype;
    window.moved = 0;
    Element.prototype.animate = function (frames, ...rest) {
      if (JSON.stringify(frames).includes("transform")) window.moved++;
      return animate.call(this, frames, ...rest);
    };
    addEventListener("animationstart", () => window.moved++);
  });
  await openGame(page);
  await play(page, "11-15 22-18 15x22");
  await control(page, "menu").tap();
  await control(page, "close").tap();
  expect(await page.evaluate(() => window.moved)).toBe(0);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await play(page, "25x18");
  await page.waitForFunction(() => window.moved > 0);
});

test("a move vibrates once asked to, and the screen stays awake only during a game", async ({ page }) => {
  await page.addInitScript(() => {
    Object.assign(window, { buzzes: 0, locks: 0 });
    navigator.vibrate = () => window.buzzes++;
    navigator.wakeLock.request = async () => {
      window.locks++;
      return { release: () => window.locks-- };
    };
  });
  await openGame(page);
  await page.waitForFunction(() => window.locks === 1);
  await play(page, "11-15");
  await page.evaluate(() => location.assign("#/settings"));
  await page.waitForFunction(() => window.locks === 0);
  expect(await page.evaluate(() => window.buzzes)).toBe(0);
  await page.getByRole("switch", { name: "Vibrate" }).tap();
  await control(page, "back").tap();
  await play(page, "22-18");
  await page.waitForFunction(() => window.buzzes === 1);
});
