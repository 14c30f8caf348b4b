import { useState } from "preact/hooks";
import { href, navigate } from "../../app/router";
import { t } from "../../app/wording";
import { NewGameSheet, type Opponent } from "../../home/NewGameSheet";
import { viewGame } from "../../rules/rules";
import { MenuItem, Tool } from "../../ui/Button";
import { Sheet } from "../../ui/Sheet";
import { toast } from "../../ui/toast";
import type { AnyGame } from "../anyGame";
import { PlayRows } from "../PlayRows";
import { keepGame } from "../reference";
import { StudyLinks } from "../StudyLinks";

interface ReplayMenuProps {
  game: AnyGame;
  /** The game as far as the move on the board. */
  position: AnyGame;
  tags?: [name: string, value: string][] | undefined;
}

/** The last tool under a replay, and the sheets that it opens. */
export function ReplayMenu({ game, position, tags }: ReplayMenuProps) {
  const [open, show] = useState<"menu" | "tags" | Opponent | null>(null);
  const [kept, setKept] = useState(!!game.id);
  const close = () => show(null);
  const { fen } = viewGame(position);
  const { outcome } = viewGame({ rules: game.rules, fen, actions: [] });

  async function keep() {
    setKept(true);
    close();
    await keepGame(game);
    toast(t("game-kept"), "info", { label: t("my-games"), run: () => navigate(href("games")) });
  }

  return (
    <>
      <Tool icon="more" label={t("menu")} onClick={() => show("menu")} data-action="menu" />
      {open === "menu" && (
        <Sheet title={t("menu")} onClose={close}>
          <PlayRows disabled={!!outcome} onChoose={show} />
          <div class="menu">
            <StudyLinks game={game} position={position} />
          </div>
          <div class="menu">
            {!kept && <MenuItem icon="download" label={t("keep-game")} onClick={keep} data-action="keep" />}
            {tags && (
              <MenuItem icon="list" label={t("game-tags")} onClick={() => show("tags")} data-action="tags" />
            )}
            <MenuItem icon="folder" label={t("my-games")} href={href("games")} />
          </div>
        </Sheet>
      )}
      {open === "tags" && (
        <Sheet title={t("game-tags")} onClose={close}>
          <dl class="card tags" dir="ltr">
            {tags?.map(([name, value]) => (
              <>
                <dt>{name}</dt>
                <dd dir="auto">{value}</dd>
              </>
            ))}
          </dl>
        </Sheet>
      )}
      {(open === "computer" || open === "human") && (
        <NewGameSheet opponent={open} from={{ rules: game.rules, fen }} onClose={close} />
      )}
    </>
  );
}
