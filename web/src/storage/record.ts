import type { Line, Outcome, Side } from "../rules/types";

export const RECORD_VERSION = 1;

export type Player = { kind: "human"; name?: string } | { kind: "computer"; level: number };

/** All times are in milliseconds. */
export interface Clock {
  initial: number;
  increment: number;
  /** What each side had when the clock last started or stopped. */
  left: Record<Side, number>;
  /** The time of day from which the side to move has been using its time; null while stopped. */
  since: number | null;
}

/** A game as it is stored. Any change to this shape needs a new version, and the old ones must still open. */
export interface SavedGame extends Line {
  version: typeof RECORD_VERSION;
  id: string;
  created: number;
  updated: number;
  /** Actions taken back, the next to redo first. */
  undone: readonly string[];
  players: Record<Side, Player>;
  /** An ending off the board: `resignation`, `agreement` or `time`. The rules find all others. */
  ending: Outcome | null;
  clock: Clock | null;
  /** Points from the earlier games of a run of rematches, by each player's side in this one. */
  score: Record<Side, number>;
  /** The side drawn at the bottom. */
  bottom: Side;
  /** Set on a copy of a game that a server decides. While that runs, it is played in its room and gets no hints. */
  online?: { room: string };
}
