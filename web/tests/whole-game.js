/**
 * Plays the first move on offer against the computer until the game ends, and returns how many clicks that took.
 * It uses only what Playwright's and Puppeteer's pages share. The page must be in English.
 */
export async function playToTheEnd(page) {
  const nextClick = () => {
    if (document.querySelector("dialog[open]")) return "over";
    const saying = (state) => document.querySelector(`[data-square][aria-label$="${state}"]`);
    return (saying("move here") ?? saying("can move"))?.dataset.square;
  };
  for (let clicks = 0; ; clicks++) {
    const square = await (await page.waitForFunction(nextClick)).jsonValue();
    if (square === "over") return clicks;
    await page.click(`[data-square="${square}"]`);
  }
}
