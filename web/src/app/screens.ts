import type { ComponentType } from "preact";
import { Home } from "../home/Home";
import type { ScreenProps } from "./router";

export type ScreenComponent = ComponentType<ScreenProps>;

/** Every screen, by the first part of its address. Each loads when it is first opened. */
export const screens: Record<string, () => Promise<ScreenComponent>> = {
  "": async () => Home,
  game: async () => (await import("../play/LocalGame")).LocalGame,
  variants: async () => (await import("../guide/Variants")).Variants,
  rules: async () => (await import("../guide/Guide")).Guide,
  games: async () => (await import("../library/MyGames")).MyGames,
  replay: async () => (await import("../library/replay/Replay")).Replay,
  open: async () => (await import("../library/OpenScreen")).OpenScreen,
  file: async () => (await import("../library/FileScreen")).FileScreen,
  editor: async () => (await import("../library/editor/Editor")).Editor,
  online: async () => (await import("../online/OnlineScreen")).OnlineScreen,
  coach: async () => (await import("../coach/Hub")).Hub,
  review: async () => (await import("../coach/review/ReviewScreen")).ReviewScreen,
  analyse: async () => (await import("../coach/analysis/AnalysisScreen")).AnalysisScreen,
  puzzles: async () => (await import("../coach/puzzles/PuzzleScreen")).PuzzleScreen,
  lessons: async () => (await import("../coach/lessons/LessonScreen")).LessonScreen,
  progress: async () => (await import("../coach/progress/ProgressScreen")).ProgressScreen,
  settings: async () => (await import("../settings/SettingsScreen")).SettingsScreen,
};
