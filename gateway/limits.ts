/** What one request or socket may ask of the gateway. docs/api.md explains each. */
export const LIMITS = {
  bodyBytes: 1024 * 1024,
  depth: 12,
  aliases: 50,
  tokens: 5000,
  cost: 250_000,
  /** Validation compares every two selections of one field. */
  repeatsOfField: 100,
  /** Fields and fragments within each other. */
  nesting: 40,
  /** With every fragment written out where it is spread. */
  selections: 20_000,
  /** Handed out by one request's loaders. The only limit that is met while a query runs. */
  nestedRows: 250_000,
  socketsPerPerson: 64,
  subscriptionsPerSocket: 20,
  /** Written to a socket and not yet taken by its reader. */
  backlogBytes: 4 * 1024 * 1024,
  /** Live events held for a subscription while it catches up. */
  heldEvents: 5000,
} as const;
