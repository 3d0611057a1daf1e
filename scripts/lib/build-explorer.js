import { copyFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { root } from './run.js';

/** GraphiQL and its editor are many times the size of the app, so they are built apart from it. */
export async function buildExplorer() {
  const esbuild = await import('esbuild');
  const outdir = path.join(root, 'dist', 'explorer');
  const options = {
    absWorkingDir: root,
    entryPoints: {
      main: 'web/explorer/main.tsx',
      'editor-worker': 'monaco-editor/editor/editor.worker.js',
      'json-worker': 'monaco-editor/languages/features/json/json.worker.js',
      'graphql-worker': 'monaco-graphql/esm/graphql.worker.js',
    },
    outdir,
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
    loader: { '.ttf': 'dataurl' },
    write: false,
    logLevel: 'error',
  };
  // esbuild prints its own errors.
  const result = await esbuild.build(options).catch(() => undefined);
  if (!result) return false;

  rmSync(outdir, { recursive: true, force: true });
  mkdirSync(outdir, { recursive: true });
  for (const file of result.outputFiles) {
    writeFileSync(file.path, file.contents);
    writeFileSync(`${file.path}.gz`, gzipSync(file.contents));
  }
  copyFileSync(path.join(root, 'web', 'explorer', 'index.html'), path.join(outdir, 'index.html'));
  return true;
}
