// Reads and writes records without ever failing: with no storage, play goes on under a warning.

import { t } from "../app/wording";
import { toast } from "../ui/toast";
import { database, type Shelf } from "./database";
import { note, noted, strike } from "./journal";
import { askToPersist } from "./persistence";
import { fieldsOf, isNewer, isStored, type Stored } from "./stored";

let warned = false;

/** Whether `record` may take the place of `old` when nothing else is known of the two. */
export const supersedes = (record: Stored, old: unknown): boolean =>
  old === undefined || (isStored(old) && old.version <= record.version && old.updated < record.updated);

/** Writes, in one transaction, each record that `allowed` lets replace what is there. Returns those. */
export async function commit<T extends { id: string }>(
  shelf: Shelf,
  records: readonly T[],
  allowed: (record: T, old: unknown) => boolean,
): Promise<T[]> {
  const transaction = (await database()).transaction(shelf, "readwrite");
  const put = async (record: T) => {
    if (!allowed(record, await transaction.store.get(record.id))) return [];
    await transaction.store.put(record);
    return [record];
  };
  const [written] = await Promise.all([Promise.all(records.map(put)), transaction.done]);
  askToPersist();
  return written.flat();
}

/** False if what is there was kept: it is of a newer version, or has changed after `seen`. */
export async function write(shelf: Shelf, record: Stored, seen = Infinity): Promise<boolean> {
  const allowed = (_: Stored, old: unknown) =>
    !isNewer(old, record.version) && !(isStored(old) && old.updated > seen && !isSame(old, record));
  note(shelf, record);
  try {
    const written = await commit(shelf, [record], allowed);
    strike(shelf, record.id, record.updated);
    warned = false;
    return written.length > 0;
  } catch {
    if (!warned) toast(t("save-failed"), "error");
    warned = true;
    return true;
  }
}

/** A tab that starts may find another's note, and file it first. */
const isSame = (one: Stored, other: Stored) => JSON.stringify(one) === JSON.stringify(other);

const settled: Partial<Record<Shelf, Promise<void>>> = {};

/** Files what a killed tab left in the journal. */
async function settle(shelf: Shelf): Promise<void> {
  const left = noted(shelf);
  if (left.length === 0) return;
  await commit(shelf, left, supersedes);
  for (const { id, updated } of left) strike(shelf, id, updated);
}

async function fromDatabase(shelf: Shelf, id?: string): Promise<unknown[]> {
  settled[shelf] ??= settle(shelf).catch(() => {});
  await settled[shelf];
  return database()
    .then((db) => db.getAll(shelf, id))
    .catch(() => []);
}

/** Every record, or the one with that id, sound or not. */
export async function read(shelf: Shelf, id?: string): Promise<unknown[]> {
  // Taken first, because a note is struck as soon as its record is filed.
  const notes = noted(shelf).filter((record) => id === undefined || record.id === id);
  const records = new Map((await fromDatabase(shelf, id)).map((record) => [fieldsOf(record).id, record]));
  for (const record of notes) if (supersedes(record, records.get(record.id))) records.set(record.id, record);
  return [...records.values()];
}

/** The most recently changed record that passes `test`. */
export async function latest<T extends Stored>(shelf: Shelf, test: (record: unknown) => record is T) {
  const found = noted(shelf).filter((record): record is T => test(record));
  try {
    const byTime = (await database()).transaction(shelf).store.index("updated");
    let cursor = await byTime.openCursor(null, "prev");
    while (cursor && !test(cursor.value)) cursor = await cursor.continue();
    if (cursor) found.push(cursor.value);
  } catch {
    // Without storage there is only the journal.
  }
  return found.sort((one, other) => other.updated - one.updated)[0];
}

export async function remove(shelf: Shelf, id: string): Promise<void> {
  strike(shelf, id);
  await database()
    .then((db) => db.delete(shelf, id))
    .catch(() => {});
}
