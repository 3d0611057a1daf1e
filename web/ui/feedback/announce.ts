const KEPT_MS = 5_000;

/** Tells a screen reader of something that happened by itself, such as a new message. */
export function announce(message: string): void {
  const line = document.createElement('div');
  line.textContent = message;
  // The region is in index.html: one that is added together with its text is not read out.
  document.getElementById('announcements')?.append(line);
  setTimeout(() => line.remove(), KEPT_MS);
}
