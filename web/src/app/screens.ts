import type { ComponentType } from "preact";
import { Home } from "../home/Home";

/** `args` are the parts of the address after the screen's name. */
export interface ScreenProps {
  args: string[];
}

export type ScreenComponent = ComponentType<ScreenProps>;

/** Every screen, by the first part of its address. Each loads when it is first opened. */
export const screens: Record<string, () => Promise<ScreenComponent>> = {
  "": async () => Home,
  game: async () => (await import("../play/LocalGame")).LocalGame,
  variants: async () => (await import("../guide/Variants")).Variants,
  rules: async () => (await import("../guide/Guide")).Guide,
  settings: async () => (await import("../settings/SettingsScreen")).SettingsScreen,
};
