import "./coach.css";
import "wording:coach";
import "wording:play";
import type { ComponentChildren } from "preact";
import { href } from "../app/router";
import { t } from "../app/wording";
import type { AnyGame } from "../library/anyGame";
import { WithGame } from "../library/WithGame";
import { viewGame } from "../rules/rules";
import { Button } from "../ui/Button";
import { Problem } from "../ui/Screen";

interface ForStudyProps {
  reference: string | undefined;
  children: (game: AnyGame) => ComponentChildren;
}

/** Finds the game that an address refers to, but keeps the coach out of a running game with a distant friend. */
export function ForStudy({ reference, children }: ForStudyProps) {
  return (
    <WithGame reference={reference}>
      {(game) =>
        game.online && !game.ending && !viewGame(game).outcome ? (
          <Problem message={t("coach-not-while-online")}>
            <Button kind="primary" href={href("online", game.online.room)}>
              {t("resume-game")}
            </Button>
          </Problem>
        ) : (
          children(game)
        )
      }
    </WithGame>
  );
}
