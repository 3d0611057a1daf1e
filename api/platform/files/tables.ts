import type { Generated } from 'kysely';

declare module '../db/tables' {
  interface Tables {
    /** The contents of every file, under the id of the row that describes it. A slice never changes. */
    fileSlices: { fileId: string; position: number; bytes: Uint8Array };
    /** Contents that no row describes: they are still being stored, or their row has been deleted. */
    looseFiles: { id: string; keptUntil: Generated<string> };
  }
}
