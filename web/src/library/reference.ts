import { createGame, savedGame } from "../play/games";
import type { Line, Side } from "../rules/types";
import { saveGame } from "../storage/games";
import type { SavedGame } from "../storage/record";
import { packGame, unpackGame } from "./link";

/** A game from anywhere: saved, opened from a file or a link, or set up in the editor. Only a saved one has an `id`. */
export interface AnyGame extends Line, Pick<SavedGame, "players" | "ending" | "bottom" | "pdn" | "online"> {
  id?: string | undefined;
  created?: number;
}

/** A line of play with no players and no result. */
export function bareGame({ rules, fen, actions, ignoreDraws }: Line, bottom: Side): AnyGame {
  const players = { white: { kind: "human" }, black: { kind: "human" } } as const;
  return { rules, fen, actions, ignoreDraws, players, ending: null, bottom };
}

/** One part of an address, from which `findGame` gets the game back. */
export const referenceTo = (game: AnyGame): string => game.id ?? packGame(game);

/** Rejects if there is no such game, or the rules refuse it. `WithGame` words the reason. */
export async function findGame(reference: string): Promise<AnyGame> {
  return /^\d+\./.test(reference) ? unpackGame(reference) : savedGame(reference);
}

/** Adds a game to the player's own. */
export async function keepGame({ id, created, ...game }: AnyGame): Promise<SavedGame> {
  const fresh = createGame(game);
  const kept = { ...fresh, ...game, fen: fresh.fen, id: id ?? fresh.id };
  await saveGame(kept);
  return kept;
}
