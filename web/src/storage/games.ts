import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { t } from "../app/wording";
import { toast } from "../ui/toast";
import { RECORD_VERSION, type SavedGame } from "./record";

interface Schema extends DBSchema {
  games: { key: string; value: SavedGame; indexes: { updated: number } };
}

let opening: Promise<IDBPDatabase<Schema>> | undefined;

async function database() {
  opening ??= openDB<Schema>("dama", 1, {
    upgrade: (db) => void db.createObjectStore("games", { keyPath: "id" }).createIndex("updated", "updated"),
  });
  return opening;
}

/** Games that storage has not taken, so that play goes on without it. */
const unsaved = new Map<string, SavedGame>();
let warned = false;

/** Never fails: without storage the player is warned, and the game lasts until the page closes. */
export async function saveGame(game: SavedGame): Promise<void> {
  unsaved.set(game.id, game);
  try {
    await (await database()).put("games", game);
    if (unsaved.get(game.id) === game) unsaved.delete(game.id);
  } catch {
    if (!warned) toast(t("save-failed"), "error");
    warned = true;
  }
}

async function read(find: (db: IDBPDatabase<Schema>) => Promise<SavedGame | undefined>) {
  const game = await database().then(find, () => undefined);
  return game?.version === RECORD_VERSION ? game : undefined;
}

export async function loadGame(id: string): Promise<SavedGame | undefined> {
  return unsaved.get(id) ?? read((db) => db.get("games", id));
}

/** The game that was saved last. */
export async function latestGame(): Promise<SavedGame | undefined> {
  return (
    [...unsaved.values()].pop() ??
    read(async (db) => (await db.transaction("games").store.index("updated").openCursor(null, "prev"))?.value)
  );
}
