// Writes every generated file. With --check it writes nothing, and fails where one is stale.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, normalize } from 'node:path';
import { executeCodegen } from '@graphql-codegen/cli';
import openapiTypes, { astToString } from 'openapi-typescript';
import { buildOpenApiDocument } from '../api/app/openapi';
import codegenConfig from '../codegen';

const HEADER = '// Written by `npm run generate`. Do not edit.\n';

async function generateFiles(): Promise<Map<string, string>> {
  const openApi = `${JSON.stringify(buildOpenApiDocument(), null, 2)}\n`;
  // A field with a default may be left out of a request.
  const restTypes = await openapiTypes(openApi, { rootTypes: true, defaultNonNullable: false, silent: true });
  const { result, error } = await executeCodegen({ ...codegenConfig, silent: true });
  if (error) throw error;

  return new Map([
    [normalize('schema/openapi.json'), openApi],
    [normalize('gateway/rest/api.generated.ts'), HEADER + astToString(restTypes)],
    ...result.map(({ filename, content }) => [normalize(filename), HEADER + content] as const),
  ]);
}

function orphansBeside(files: Map<string, string>): string[] {
  return readdirSync('web', { recursive: true, encoding: 'utf8' })
    .map((path) => join('web', path))
    .filter((path) => path.endsWith('.generated.ts') && !files.has(path));
}

async function main(): Promise<void> {
  const files = await generateFiles();
  const stale = [...files].filter(([path, text]) => !existsSync(path) || readFileSync(path, 'utf8') !== text);
  const orphans = orphansBeside(files);

  if (process.argv.includes('--check')) {
    const paths = [...stale.map(([path]) => path), ...orphans];
    if (paths.length > 0) throw new Error(`Run "npm run generate". These are stale:\n${paths.join('\n')}`);
    return;
  }
  for (const [path, text] of stale) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  for (const path of orphans) rmSync(path);
}

try {
  await main();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
