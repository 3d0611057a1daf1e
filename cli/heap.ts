import { setFlagsFromString } from 'node:v8';
import type { Settings } from './settings';

/**
 * V8 lets its heap grow fourfold between full collections. A process that also holds the database is meant for a
 * small host, and collects sooner. `npm run bench -- memory` measures it.
 */
export function keepHeapSmallIfEmbedded({ databaseUrl }: Settings): void {
  if (!databaseUrl) setFlagsFromString('--heap-growing-percent=50');
}
