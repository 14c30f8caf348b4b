import { CAFE, test } from "./cafe.js";
import { board, control, expect, expectFen, fenOf, play, seat, tap, words } from "./helpers.js";
import { fixture, fixturePath, plant } from "./stored.js";

const DATABASE_V1 = fixturePath("../../../crates/server/tests/fixtures/v1.sqlite");

/** Black takes every white piece. */
const GAME =
  `9-14 21-17 14x21 24-20 10-14 20-16 11x20 23-19 7-10 19-16 12x19 28-24 19x28 26-23 2-7 30-26 21x30
  23-19 30x23x16 29-25 10-15 22-17 14x21x30 27-23 16-11 23-19 15x24 31-27 24x31 32-27 31x24`.split(/\s+/);

async function press(page, ...actions) {
  for (const action of actions) await control(page, action).last().tap();
}

async function invite(host, { name = "", clock } = {}) {
  await press(host, "invite");
  await host.locator("[name=name]").fill(name);
  if (clock) await host.locator(`[value="${clock}"]`).tap();
  await press(host, "confirm");
  return host.locator("[data-invite]").getAttribute("data-invite");
}

/** The players take turns from this ply, and each move reaches the other's board. */
async function playBetween(phones, from, to) {
  for (let ply = from; ply < to; ply++) {
    const [mover, other] = ply % 2 ? [...phones].reverse() : phones;
    await play(mover, GAME[ply]);
    await expectFen(other, await fenOf(mover));
  }
}

async function secondsOf(page, side) {
  const [minutes, seconds] = (await seat(page, side).getByRole("timer").innerText()).split(":");
  return minutes * 60 + Number(seconds);
}

test("two phones play a whole game through a reload, a cut connection and a crash", async ({ cafe }) => {
  test.slow();
  const phones = [await cafe.phone("en"), await cafe.phone()];
  const [host, guest] = phones;
  const link = await invite(host, { name: "<b>Host</b>", clock: "20+0" });
  expect(link).toMatch(/^http:\/\/cafe\.test\/#\/online\/\w{12}$/);
  await guest.goto(link);
  expect(await guest.evaluate(() => isSecureContext)).toBe(false);
  await expect(seat(guest, "black")).toContainText("<b>Host</b>");
  await playBetween(phones, 0, 3);

  await test.step("a reload, or opening the app afresh, gives each their seat back", async () => {
    await guest.reload();
    await host.goto("about:blank");
    await host.goto(CAFE);
    await expect(seat(guest, "white")).toContainText("دورك");
    await playBetween(phones, 3, 4);
  });

  await test.step("a silent cut shows on both phones, and what was missed arrives", async () => {
    guest.line.cut();
    await play(host, GAME[4]);
    await expect(seat(guest, "black")).toContainText("انقطع الاتصال");
    await expect(seat(host, "white")).toContainText("Offline");
    guest.line.mend();
    await expectFen(guest, await fenOf(host));
    await expect(seat(host, "white")).not.toContainText("Offline");
    const apart = async () => Math.abs((await secondsOf(host, "white")) - (await secondsOf(guest, "white")));
    await expect.poll(apart).toBeLessThanOrEqual(1);
    expect(await secondsOf(guest, "white")).toBeLessThan(20 * 60 - 2);
  });

  await test.step("a move made while the server is dead goes out when it is back", async () => {
    await cafe.kill();
    await play(guest, GAME[5]);
    await expect(seat(guest, "black")).toContainText("سنرسل نقلتك");
    await cafe.restart();
    await expectFen(host, await fenOf(guest));
  });

  await test.step("nothing leads to a hint while the game runs", async () => {
    await press(host, "menu");
    const links = await host.locator("a[href]").evaluateAll((all) => all.map(({ hash }) => hash));
    expect(links).toEqual(["#/rules/english", "#/", "#/settings"]);
    await expect(control(host, "hint")).toHaveCount(0);
    await press(host, "close");
  });

  await playBetween(phones, 6, GAME.length);
  await expect(host.getByRole("dialog")).toContainText("You won!");
  await expect(guest.getByRole("dialog")).toContainText("خسرت");

  await test.step("a rematch changes sides and keeps the score", async () => {
    await press(guest, "rematch");
    await expect(host.getByRole("dialog")).toContainText("Your friend wants a rematch");
    await press(host, "rematch");
    await expect(seat(host, "white").getByRole("img", { name: words("Points: 1") })).toBeVisible();
    await playBetween([guest, host], 0, 1);
  });

  await test.step("both games are among the player's own", async () => {
    await host.goto(`${CAFE}#/games`);
    await expect(host.locator("[data-game] .badge")).toHaveText(["Resume", "Won"]);
    await press(host, "resume");
    await expectFen(host, await fenOf(guest));
  });
});

test("a spoken code, a watcher, a phrase, a take-back and a draw", async ({ cafe }) => {
  const phones = [await cafe.phone("en"), await cafe.phone("ar", { viewport: { width: 320, height: 568 } })];
  const [host, guest] = phones;
  const link = await invite(host);
  const code = await host.locator("[data-code]").innerText();

  await press(guest, "join");
  await guest.locator("[name=code]").fill("٠٠٠٠٠٠");
  await press(guest, "confirm");
  await expect(guest.getByRole("dialog")).toContainText("لا توجد دعوة بهذا الرمز");
  await guest.locator("[name=code]").fill(code.replace(/\d/g, (digit) => "٠١٢٣٤٥٦٧٨٩"[digit]));
  await guest.locator("[name=name]").fill("الضيف");
  await press(guest, "confirm");
  await expect(seat(host, "white")).toContainText("الضيف");

  const watcher = await cafe.phone("en");
  await watcher.goto(link);
  await expect(watcher.locator("header")).toContainText("You are watching");
  await expect(host.locator("header")).toContainText(words("1 watching"));
  const start = await fenOf(host);
  await tap(watcher, "11", "15");
  await expectFen(watcher, start);

  await press(host, "say", "good-luck");
  await expect(guest.getByRole("log")).toContainText("بالتوفيق");
  await expect(watcher.getByRole("log")).toContainText("Good luck");

  await playBetween(phones, 0, 1);
  await expectFen(watcher, await fenOf(host));
  await press(host, "take-back");
  await expect(seat(guest, "black")).toContainText("هل تسمح له بالتراجع");
  await press(guest, "accept");
  await expectFen(host, start);

  await press(guest, "draw", "confirm");
  await press(host, "decline");
  await expect(guest.locator(".toast")).toContainText("لم يوافق");
  await press(host, "draw", "confirm");
  await press(guest, "accept");
  await expect(watcher.getByRole("dialog")).toContainText("The players agreed to a draw");
});

test("a game that a restored server has lost goes on at one device, and a seat of version 1 opens", async ({
  cafe,
}) => {
  const phones = [await cafe.phone("en"), await cafe.phone()];
  const [host, guest] = phones;
  await guest.goto(await invite(host));
  await playBetween(phones, 0, 2);
  const fen = await fenOf(host);
  await cafe.kill();
  await cafe.restart(DATABASE_V1);
  await press(host, "carry-on");
  await expectFen(host, fen);
  await play(host, GAME[2]);

  const old = await cafe.phone();
  await plant(old, fixture("online-v1.json"));
  await old.goto("#/online/5mh9t9570z46");
  await expect(seat(old, "white")).toContainText("دورك");
  await old.goto("#/");
  await press(old, "join");
  await expect(old.locator("[name=name]")).toHaveValue("الضيف");
});

test("a server that goes back to a backup says so, and the later moves stay on the device", async ({
  cafe,
}) => {
  const phones = [await cafe.phone("en"), await cafe.phone()];
  const [host, guest] = phones;
  await guest.goto(await invite(host));
  await playBetween(phones, 0, 1);
  const backedUp = await fenOf(host);
  await cafe.kill();
  const restore = cafe.backUp();
  await cafe.restart();
  await playBetween(phones, 1, 4);
  const latest = await fenOf(host);

  await cafe.kill();
  restore();
  await cafe.restart();
  await expect(host.getByText("The server went back").first()).toBeVisible();
  await expectFen(host, backedUp);
  await host.goto("#/games");
  await expect(control(host, "delete")).toHaveCount(2);
  await control(host, "resume").filter({ hasText: "Two players" }).tap();
  await expectFen(host, latest);
});

test("a link that only this machine can open says so, and a withdrawn one is gone", async ({ page }) => {
  await page.goto("./?lang=en");
  const link = await invite(page);
  await expect(page.getByRole("note")).toContainText("dama serve --host 0.0.0.0");
  await press(page, "withdraw", "confirm");
  await expect(control(page, "invite")).toBeVisible();
  await expect(control(page, "resume")).toHaveCount(0);
  await page.goto(link);
  await expect(page.getByRole("main")).toContainText("There is no such invitation");
  await expect(board(page)).toHaveCount(0);
});
