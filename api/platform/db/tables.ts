/**
 * Every table. Each feature or part of the platform adds its own in its `tables.ts`. Anyone may read a table, but
 * only the folder that declares it may write it.
 */
export interface Tables {
  schemaMigrations: { name: string; appliedAt: string };
}
