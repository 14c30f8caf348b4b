import { viewGame } from "../../rules/rules";
import type { GameView } from "../../rules/types";
import type { Referee } from "../exercise/referee";
import { extended } from "../lines";

/** Whether a task is done, asked after each of the learner's moves. The learner is White. */
export type Goal = (view: GameView) => boolean;

export const anyMove: Goal = () => true;
export const takes =
  (count: number): Goal =>
  ({ lost }) =>
    lost.black >= count && lost.white <= 1;
export const crowns: Goal = ({ last }) => !!last?.crowned;
export const wins: Goal = ({ outcome }) => outcome?.winner === "white";
export const staysSafe: Goal = ({ routes }) => routes.every(({ taken }) => taken.length === 0);
export const reaches =
  (square: string): Goal =>
  ({ pieces }) =>
    pieces.some((piece) => piece.square === square && piece.side === "white");

const after = (view: GameView, action: string) => viewGame(extended(view.line, action));

/** Accepts every move from which the goal is reached within `moves`, whatever the replies. */
export function goalReferee(goal: Goal, moves: number): Referee {
  const left = (view: GameView) => moves - Math.ceil(view.history.length / 2);
  const answer = (view: GameView) => view.routes.find(({ action }) => works(after(view, action)))?.action;
  const spoiler = (view: GameView) => view.routes.find(({ action }) => !answer(after(view, action)))?.action;
  const works = (view: GameView): boolean =>
    goal(view) || (left(view) > 0 && !view.outcome && !spoiler(view));
  return {
    answer: async (view) => answer(view),
    async rule(before, action) {
      const view = after(before, action);
      if (goal(view)) return { kind: "solved" };
      if (works(view)) return { kind: "go-on", reply: view.routes[0]?.action };
      // A capture shows what was wrong; any other reply would only be in the way.
      return { kind: "wrong", reply: view.routes.find(({ taken }) => taken.length > 0)?.action };
    },
  };
}
