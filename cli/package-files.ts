import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';

// One level down from the package's root both as source (cli/) and as the bundle (dist/).
const root = path.dirname(import.meta.dirname);

export function packageVersion(): string {
  return (JSON.parse(readFileSync(path.join(root, 'package.json'), 'utf8')) as { version: string }).version;
}

/** Absent until that part has been built. */
export function builtFolder(part: 'web' | 'explorer'): string | undefined {
  const folder = path.join(root, 'dist', part);
  return existsSync(folder) ? folder : undefined;
}
