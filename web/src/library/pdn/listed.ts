import { t } from "../../app/wording";
import { ruleSet } from "../../rules/rules";
import { fold } from "./fold";
import type { Listed } from "./types";

/** A tag's value, without the question marks that stand for what is unknown: `1948.??.??` is `1948`. */
export const known = (value: string | null): string =>
  value && /[^?.*\- ]/.test(value) ? value.replace(/(\.\?\?){1,2}$/, "") : "";

export const eventOf = ({ event, number }: Listed): string =>
  known(event) || t("game-number", { number: String(number) });

/** Both players, the first to move first; empty if the file names neither. */
export function playersOf({ white, black, variant }: Listed): string {
  const names = [known(white), known(black)];
  if (variant && ruleSet(variant).first === "black") names.reverse();
  const [one, other] = names;
  return one || other ? t("game-between", { one: one || "?", other: other || "?" }) : "";
}

/** The games whose tags hold every word of `query`, or that have it as their number. */
export function search(games: Listed[], query: string): Listed[] {
  const words = fold(query)
    .split(/[\s,،]+/)
    .filter(Boolean);
  if (words.length === 0) return games;
  const number = words.length === 1 ? Number(words[0]?.replace("#", "")) : 0;
  const found = games.filter(
    (game) => game.number !== number && words.every((word) => game.words.includes(word)),
  );
  return [...games.filter((game) => game.number === number), ...found];
}
