import { href } from "../../app/router";
import { t } from "../../app/wording";
import { bareGame } from "../../library/anyGame";
import { referenceTo } from "../../library/reference";
import { viewGame } from "../../rules/rules";
import type { Line } from "../../rules/types";
import { Tool } from "../../ui/Button";
import { extended } from "../lines";

/** Opens a solved exercise on the analysis board, at its start. */
export function AnalyseTool({
  start,
  solution,
  solved,
}: {
  start: Line;
  solution: string[];
  solved: boolean;
}) {
  const game = bareGame(extended(start, ...solution), viewGame(start).turn);
  const address = solved ? href("analyse", referenceTo(game), String(start.actions.length)) : undefined;
  return <Tool icon="search" label={t("analyse")} href={address} disabled={!solved} data-action="analyse" />;
}
