import { readFileSync } from "node:fs";
import { control, expect, test, words } from "./helpers.js";
import { fixture, fixturePath, plant, storedOn } from "./stored.js";

const backup = fixture("backup-v1.json");
const [clocked, resigned] = backup.games;

async function restore(page, contents) {
  const buffer = Buffer.isBuffer(contents) ? contents : Buffer.from(JSON.stringify(contents));
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), control(page, "restore").tap()]);
  await chooser.setFiles({ name: "dama.json", mimeType: "application/json", buffer });
}

test("version 1's file restores games, documents and settings, and a new backup holds them again", async ({
  page,
}) => {
  await page.goto("./#/settings");
  await restore(page, readFileSync(fixturePath("backup-v1.json")));
  await expect(page.getByText(words("Settings and 2 games restored"))).toBeVisible();
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");

  const [download] = await Promise.all([page.waitForEvent("download"), control(page, "backup").tap()]);
  expect(JSON.parse(readFileSync(await download.path(), "utf8"))).toMatchObject(backup);
});

test("restoring keeps the later copy, mends a damaged one, and deletes nothing", async ({ page }) => {
  const playedOn = { ...clocked, updated: clocked.updated + 1, bottom: "black" };
  const damaged = { ...resigned, rules: 7 };
  const newer = { ...clocked, id: "newer", version: 2 };
  const sound = { ...clocked, id: "sound" };
  await plant(page, { games: [playedOn, damaged, newer, sound] });
  await page.goto("./?lang=en#/settings");
  const later = { updated: clocked.updated + 2 };
  const games = [
    ...backup.games,
    { ...newer, ...later, version: 1 },
    { ...sound, ...later, actions: 7 },
    null,
  ];
  await restore(page, { ...backup, games });
  await expect(page.getByText("one game restored")).toBeVisible();
  expect(await storedOn(page, "games")).toEqual([playedOn, newer, resigned, sound]);
  expect(await storedOn(page, "documents")).toContainEqual(expect.objectContaining({ value: damaged }));
});

test("a file that cannot be restored is refused with its cause; one saved again by an editor is not", async ({
  page,
}) => {
  await plant(page, {});
  await page.goto("./?lang=en#/settings");
  const text = JSON.stringify(backup, null, 2).replaceAll("\n", "\r\n");
  for (const [contents, cause] of [
    [Buffer.from("1. 11-15 *"), "not a backup"],
    [Buffer.from(text.slice(0, 300)), "cut short"],
    [{ ...backup, version: 2 }, "newer version"],
    [null, "not a backup"],
    [{ ...backup, games: {} }, "damaged"],
  ]) {
    await restore(page, contents);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  expect(await storedOn(page, "games")).toEqual([]);

  await restore(page, Buffer.from(`\ufeff${text}`, "utf16le"));
  await expect.poll(() => storedOn(page, "games")).toEqual(backup.games);
  await restore(page, Buffer.from(`\ufeff${text}`));
  await expect(page.getByText("no game that is new here")).toBeVisible();
});
