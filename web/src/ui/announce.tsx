import { signal } from "@preact/signals";

const KEPT = 4;
const spoken = signal<{ id: number; text: string }[]>([]);
let count = 0;

/** Says something to a screen reader. Lines are appended, so a quick reply never cuts off the move before it. */
export function announce(text: string): void {
  spoken.value = [...spoken.peek(), { id: count++, text }].slice(-KEPT);
}

export function Announcer() {
  return (
    <div class="unseen" role="log" aria-live="polite" aria-relevant="additions">
      {spoken.value.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
