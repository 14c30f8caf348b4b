import "../coach.css";
import "./exercise.css";
import "wording:coach";
import "wording:play";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../app/wording";
import { Board } from "../../board/Board";
import type { Arrow, Mark } from "../../board/Overlays";
import { PieceArt } from "../../board/PieceArt";
import { useCommentary } from "../../play/commentary";
import { PromptBox } from "../../play/PromptBox";
import { Table } from "../../play/Table";
import { useMoveInput } from "../../play/useMoveInput";
import type { GameView, Line } from "../../rules/types";
import { Tool } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import type { HeaderProps } from "../../ui/Screen";
import { pathOf } from "../lines";
import type { Referee } from "./referee";
import { type ExerciseEvents, useExercise } from "./useExercise";

interface ExerciseProps extends HeaderProps, ExerciseEvents {
  start: Line;
  referee: Referee;
  /** What the player is asked to do. It stays in view. */
  task: ComponentChildren;
  /** Drawn until the first move is made. */
  arrows?: Arrow[];
  marks?: Mark[];
  /** What to know before asking for help. */
  caution?: string | undefined;
  /** Beside the praise, once it is solved. */
  result?: ComponentChildren;
  /** The button that leads on, once it is solved. */
  next: ComponentChildren;
  /** More tools, told whether it is solved. */
  tools?: (solved: boolean) => ComponentChildren;
}

function hintText(view: GameView, { action, whole }: { action: string; whole: boolean }): string {
  const [from, ...rest] = pathOf(view, action);
  const [word, square = ""] = action.split(":");
  if (!from) return t(`hint-${word}`, { square });
  return whole ? t("hint-move", { from, to: rest.pop() ?? "" }) : t("hint-piece", { from });
}

/** The screen of a puzzle or of a lesson's task. Give each its own `key`. */
export function Exercise(props: ExerciseProps) {
  const {
    start,
    referee,
    task,
    arrows = [],
    marks = [],
    caution,
    result,
    next,
    tools,
    onSlip,
    onSolved,
    ...header
  } = props;
  const { view, mood, why, shown, hint, ready, play, askHint, showAnswer } = useExercise(start, referee, {
    onSlip,
    onSolved,
  });
  const [side] = useState(view.turn);
  const input = useMoveInput(view, ready, play);
  useCommentary(view, null);

  const solved = mood === "solved";
  const hinted = pathOf(view, hint?.action);
  const ring = hinted.slice(0, 1).map((square): Mark => ({ square, kind: "hint" }));
  const untouched = view.history.length === start.actions.length && !hint;
  const said =
    mood === "failed"
      ? t("coach-failed")
      : hint
        ? hintText(view, hint)
        : t(shown ? `exercise-shown-${mood}` : `exercise-${mood}`);
  return (
    <div class="exercise" data-exercise={ready || solved ? mood : "busy"}>
      <Table
        {...header}
        top={
          <div class="task">
            <PieceArt side={side} />
            <p>{task}</p>
          </div>
        }
        bottom={
          <div class="feedback-slot">
            {input.prompt && !hint && <PromptBox {...input.prompt} />}
            <div class={shown ? "feedback" : `feedback ${mood}`} hidden={!!input.prompt && !hint}>
              {(solved || mood === "right") && !shown && <Icon name="check" />}
              {mood === "wrong" && <Icon name="close" />}
              <p role="status">
                <strong>{why ?? said}</strong>
                {ready && caution && <small>{caution}</small>}
                {solved && result && <small>{result}</small>}
              </p>
              {solved && next}
            </div>
          </div>
        }
        tools={
          <>
            <Tool icon="hint" label={t("hint")} onClick={askHint} disabled={!ready} data-action="hint" />
            <Tool
              icon="play"
              label={t("show-answer")}
              onClick={showAnswer}
              disabled={!ready}
              data-action="answer"
            />
            {tools?.(solved)}
          </>
        }
      >
        <Board
          scene={view}
          bottom={side}
          input={input}
          marks={[...marks, ...ring]}
          arrows={hint?.whole ? [{ path: hinted }] : untouched ? arrows : []}
        />
      </Table>
    </div>
  );
}
