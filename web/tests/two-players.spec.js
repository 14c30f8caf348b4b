import {
  board,
  control,
  drag,
  expect,
  expectFen,
  fenOf,
  openGame,
  play,
  seat,
  tap,
  test,
} from "./helpers.js";

test("a move by drag, which does not scroll the page", async ({ page }) => {
  await openGame(page);
  await drag(page, "11", "15");
  await expectFen(page, "W:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,12,15");
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("a reload goes on with the game as it stands", async ({ page }) => {
  await openGame(page);
  await play(page, "11-15 22-18 15x22");
  const fen = await fenOf(page);
  await page.reload();
  await expectFen(page, fen);
  await control(page, "undo").tap();
  await expect(board(page)).not.toHaveAttribute("data-fen", fen);
  await control(page, "redo").tap();
  await expectFen(page, fen);
});

test("a piece that cannot move points at the one that must capture", async ({ page }) => {
  await openGame(page);
  await play(page, "11-15 22-18");
  await tap(page, "9");
  await expect(seat(page, "black")).toContainText("Capture is compulsory");
  await expect(board(page).locator(".arrow")).toHaveCount(1);
});
