import { useCallback, useRef, useState } from "preact/hooks";
import { saveGame } from "../storage/games";
import type { SavedGame } from "../storage/record";

/** Applies a change to the game as it stands at that moment, which may be later than the last render. */
export type Change = (change: (game: SavedGame, now: number) => SavedGame) => void;

/** The game on the screen. Every change is saved before it is drawn. */
export function useSavedGame(opened: SavedGame): [SavedGame, Change] {
  const [game, show] = useState(opened);
  const latest = useRef(opened);
  const apply = useCallback<Change>((change) => {
    const now = Date.now();
    const next = change(latest.current, now);
    if (next === latest.current) return;
    latest.current = { ...next, updated: now };
    saveGame(latest.current);
    show(latest.current);
  }, []);
  return [game, apply];
}
