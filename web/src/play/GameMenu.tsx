import { useState } from "preact/hooks";
import { t } from "../app/wording";
import { type GameView, opponentOf } from "../rules/types";
import { sideName } from "../rules/words";
import type { SavedGame } from "../storage/record";
import { MenuItem } from "../ui/Button";
import { Confirm } from "../ui/Sheet";
import { end } from "./changes";
import { GameLinks } from "./GameLinks";
import { computerSide } from "./games";
import { MenuTool } from "./MenuTool";
import { offerDrawToComputer } from "./useComputer";
import type { Change } from "./useSavedGame";

interface GameMenuProps {
  game: SavedGame;
  view: GameView;
  over: boolean;
  apply: Change;
}

/** The menu of a game on this device. */
export function GameMenu({ game, view, over, apply }: GameMenuProps) {
  const [open, show] = useState<"menu" | "moves" | "draw" | "resign" | null>(null);
  const close = () => show(null);
  const computer = computerSide(game);
  const asker = computer ? opponentOf(computer) : view.turn;
  const names = { asker: sideName(asker), other: sideName(opponentOf(asker)) };

  function offerDraw() {
    show(computer ? null : "draw");
    if (computer) offerDrawToComputer(game, apply);
  }

  return (
    <>
      <MenuTool view={view} open={open} show={show} links={<GameLinks game={game} over={over} />}>
        <MenuItem
          icon="draw"
          label={t("offer-draw")}
          onClick={offerDraw}
          disabled={over || view.turn === computer}
          data-action="draw"
        />
        <MenuItem
          icon="flag"
          label={t("resign")}
          onClick={() => show("resign")}
          disabled={over}
          data-action="resign"
        />
      </MenuTool>
      {open === "draw" && !over && (
        <Confirm
          title={t("draw-question", names)}
          action={t("draw-accept")}
          onConfirm={() => apply((now, time) => end(now, { winner: null, reason: "agreement" }, time))}
          onClose={close}
        />
      )}
      {open === "resign" && !over && (
        <Confirm
          title={computer ? t("resign-question") : t("resign-question-side", names)}
          action={t("resign")}
          danger
          onConfirm={() =>
            apply((now, time) => end(now, { winner: opponentOf(asker), reason: "resignation" }, time))
          }
          onClose={close}
        />
      )}
    </>
  );
}
