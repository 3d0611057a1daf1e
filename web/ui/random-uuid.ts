/** `crypto.randomUUID` does not exist over plain http, which a school's own network may use. */
export function randomUuid(): string {
  const digits = crypto.getRandomValues(new Uint8Array(36));
  return 'xxxxxxxx-xxxx-4xxx-axxx-xxxxxxxxxxxx'.replaceAll('x', (_, at: number) =>
    ((digits[at] ?? 0) % 16).toString(16),
  );
}
