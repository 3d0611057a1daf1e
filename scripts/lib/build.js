import { createHash } from 'node:crypto';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { buildExplorer } from './build-explorer.js';
import { installIfNeeded } from './install.js';
import { fail, installed, root, runNode, say } from './run.js';

const COMMON_SOURCES = ['package-lock.json', 'tsconfig.base.json', 'scripts/lib/build.js'];

const PARTS = {
  server: {
    label: 'the server',
    sources: ['api', 'cli', 'gateway', 'languages', 'schema'],
    output: 'cli.js',
    build: buildServer,
  },
  web: { label: 'the web app', sources: ['web', 'languages'], output: 'web/index.html', build: buildWeb },
  explorer: {
    label: 'the API explorer',
    sources: ['web/explorer', 'scripts/lib/build-explorer.js'],
    output: 'explorer/index.html',
    build: buildExplorer,
  },
};

export const bundle = path.join(root, 'dist', 'cli.js');

/** Builds each part whose sources differ from those of its last build. */
export async function build({ parts = Object.keys(PARTS), force = false } = {}) {
  for (const name of parts) {
    const part = PARTS[name];
    const stamp = path.join(root, 'dist', `.${name}-sources`);
    const sources = fingerprint([...COMMON_SOURCES, ...part.sources]);
    const isBuilt = existsSync(stamp) && existsSync(path.join(root, 'dist', part.output));
    if (!force && isBuilt && readFileSync(stamp, 'utf8') === sources) continue;

    installIfNeeded({ tools: true });
    say(`Building ${part.label}.`);
    rmSync(stamp, { force: true });
    if (!(await part.build())) fail(`Could not build ${part.label}.`);
    writeFileSync(stamp, sources);
  }
}

/** By content, because a checkout or a copy changes every file's time. */
function fingerprint(sources) {
  const hash = createHash('sha256');
  for (const file of sources.flatMap(filesUnder)) {
    hash.update(file).update(readFileSync(path.join(root, file)));
  }
  return hash.digest('hex');
}

function filesUnder(source) {
  if (!statSync(path.join(root, source)).isDirectory()) return [source];
  return readdirSync(path.join(root, source))
    .filter((name) => name !== 'node_modules' && !name.startsWith('.'))
    .sort()
    .flatMap((name) => filesUnder(`${source}/${name}`));
}

async function buildServer() {
  const esbuild = await import('esbuild');
  // The api's JavaScript files run in threads or processes of their own, and are looked for beside the bundle.
  const workers = filesUnder('api')
    .filter((file) => file.endsWith('.js'))
    .map((file) => ({ in: file, out: path.basename(file, '.js') }));
  const options = {
    absWorkingDir: root,
    entryPoints: [{ in: 'cli/main.ts', out: 'cli' }, ...workers],
    outdir: 'dist',
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    target: 'node20',
    logLevel: 'warning',
  };
  // esbuild makes a new file with a shebang executable, but keeps the mode of an old one.
  rmSync(bundle, { force: true });
  cpSync(path.join(root, 'languages/catalogs'), path.join(root, 'dist/catalogs'), {
    recursive: true,
    filter: (file) => !path.basename(file).startsWith('web.'),
  });
  // It prints its own errors.
  return esbuild.build(options).catch(() => false);
}

function buildWeb() {
  const args = [
    installed('vite/bin/vite.js'),
    'build',
    '--config',
    'web/vite.config.ts',
    '--logLevel',
    'warn',
  ];
  return runNode(args, { env: { ...process.env, NODE_ENV: 'production' } });
}
