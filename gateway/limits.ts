export const MEGABYTE = 1024 * 1024;

/** What one request or socket may ask of the gateway. docs/api.md explains each. */
export const LIMITS = {
  bodyBytes: MEGABYTE,
  depth: 12,
  aliases: 50,
  /** An alias is repeated in every row and every error. */
  aliasLength: 200,
  tokens: 5000,
  /** Each error searches the document for its line. */
  lines: 10_000,
  cost: 250_000,
  /** Validation compares every two selections of one field. */
  repeatsOfField: 100,
  /** Fields and fragments within each other. */
  nesting: 40,
  /** With every fragment written out where it is spread. */
  selections: 20_000,
  /** Handed out by one request's loaders. */
  nestedRows: 250_000,
  answerValues: 300_000,
  answerBytes: 16 * MEGABYTE,
  /** From the api, by one operation. */
  readBytes: 48 * MEGABYTE,
  /** Held by large operations in flight. One at every limit above must fit. */
  bytesInUsePerPerson: 100 * MEGABYTE,
  bytesInUse: 400 * MEGABYTE,
  restCallsAtOnce: 4,
  socketsPerPerson: 64,
  subscriptionsPerSocket: 20,
  /** Written to a socket and not yet taken by its reader. */
  backlogBytes: 4 * MEGABYTE,
  /** Live events held for a subscription while it catches up. */
  heldEvents: 5000,
} as const;
