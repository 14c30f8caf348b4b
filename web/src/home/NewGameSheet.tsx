import { changeSettings, LEVELS, settings, TIME_CONTROLS } from "../app/settings";
import { t } from "../app/wording";
import { PieceArt } from "../board/PieceArt";
import { timeOf } from "../play/clock";
import { chosenRules, createGame, openGame } from "../play/games";
import { opponentOf } from "../rules/types";
import { sideName } from "../rules/words";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { Notation } from "../ui/Isolate";
import { Sheet } from "../ui/Sheet";
import { HouseRules } from "./HouseRules";

export type Opponent = "computer" | "human";

function start(opponent: Opponent) {
  const { level, side, timeControl } = settings.value;
  const rules = chosenRules();
  const youStart = side === "random" ? Math.random() < 0.5 : side === "first";
  const computer = { level, side: youStart ? opponentOf(rules.first) : rules.first };
  changeSettings({ askedVariant: true });
  openGame(createGame(opponent === "computer" ? { rules, computer } : { rules, time: timeOf(timeControl) }));
}

function ComputerOptions() {
  const { level, side } = settings.value;
  const { first } = chosenRules();
  function sideLabel(option: typeof side) {
    if (option === "random") return t("side-random");
    const colour = option === "first" ? first : opponentOf(first);
    return (
      <>
        <PieceArt side={colour} />
        {sideName(colour)}
      </>
    );
  }
  return (
    <>
      <Choice
        legend={t("level")}
        options={LEVELS}
        value={level}
        label={String}
        note={t("level-note", { band: Math.ceil(level / 2) })}
        onChange={(chosen) => changeSettings({ level: chosen })}
      />
      <Choice
        legend={t("your-side")}
        options={["first", "second", "random"] as const}
        value={side}
        label={sideLabel}
        note={t(`house-first-${first}`)}
        onChange={(chosen) => changeSettings({ side: chosen })}
      />
    </>
  );
}

function ClockOptions() {
  const { timeControl } = settings.value;
  const time = timeOf(timeControl);
  return (
    <Choice
      legend={t("clock")}
      options={TIME_CONTROLS}
      value={timeControl}
      label={(control) => (control === "none" ? t("clock-none") : <Notation>{control}</Notation>)}
      note={time && t("clock-note", { minutes: time.initial / 60_000, seconds: time.increment / 1000 })}
      onChange={(chosen) => changeSettings({ timeControl: chosen })}
    />
  );
}

/** Every choice has a default, so a game is this sheet's one button away. */
export function NewGameSheet({ opponent, onClose }: { opponent: Opponent; onClose: () => void }) {
  return (
    <Sheet title={t(`play-${opponent}`)} onClose={onClose}>
      {opponent === "computer" ? <ComputerOptions /> : <ClockOptions />}
      <HouseRules />
      <Button kind="primary" icon="play" onClick={() => start(opponent)} data-action="start">
        {t("start")}
      </Button>
    </Sheet>
  );
}
