// What the Android app asks of the page: see `MainActivity.java` under android/.

import { goBack, path } from "../app/router";

/** Undoes one step: a sheet, else a screen. False on the home screen, where the app should close. */
function stepBack(): boolean {
  const sheet = [...document.querySelectorAll<HTMLDialogElement>("dialog[open]")].pop();
  if (sheet) sheet.close();
  else if (path.peek()[0]) goBack();
  else return false;
  return true;
}

export function answerShell(): void {
  Object.assign(globalThis, { damaBack: stepBack });
}
