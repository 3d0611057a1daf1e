/** What can happen, by name, with what it happened to. Each feature adds its own in its `facts.ts`. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Facts {}
