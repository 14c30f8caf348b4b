import { href } from "../app/router";
import { t } from "../app/wording";
import { viewGame } from "../rules/rules";
import { MenuItem } from "../ui/Button";
import type { AnyGame } from "./reference";

interface StudyLinksProps {
  /** The whole game. The editor has none. */
  game?: AnyGame | undefined;
  /** The game as far as the move on the board. */
  position: AnyGame;
}

/** Other screens that take a game or a position: rows of the replay's menu and of the editor's. */
export function StudyLinks({ game, position }: StudyLinksProps) {
  return (
    <>
      {game && (
        <MenuItem
          icon="edit"
          label={t("edit-position")}
          href={href("editor", position.rules.variant, viewGame(position).fen)}
          data-action="edit"
        />
      )}
      <MenuItem icon="book" label={t("how-to-play")} href={href("rules", position.rules.variant)} />
    </>
  );
}
