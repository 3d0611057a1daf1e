import type { Plugin } from 'vite';

function packages(...names: string[]): RegExp {
  return new RegExp(`node_modules/(${names.join('|')})/`.replaceAll('/', '[\\\\/]'));
}

function source(path: string): RegExp {
  return new RegExp(`web/${path}\\.tsx?$`.replaceAll('/', '[\\\\/]'));
}

/** Every page needs it, in any language. */
const FRAMEWORK = 'framework';

/** Each chunk also takes what its modules import, unless an earlier one has it. */
const CHUNKS = [
  { name: 'main', test: source('app/main') },
  { name: FRAMEWORK, test: packages('react', 'react-dom', 'react-router', 'recoil') },
  { name: 'start', test: source('app/start') },
  { name: 'signed-in', test: source('app/signed-in-app') },
  // Apart from their screens, these are built once and not for each language.
  { name: 'charts', test: packages('recharts') },
  { name: 'calendar', test: packages('@fullcalendar') },
];

/** Gathers what a first visit needs into a few files, and has the page ask for the largest at once. */
export function firstChunks(): Plugin {
  const groups = CHUNKS.map((chunk, index) => ({ ...chunk, priority: CHUNKS.length - index }));
  return {
    name: 'first-chunks',
    apply: 'build',
    config: () => ({ build: { rolldownOptions: { output: { codeSplitting: { groups } } } } }),
    transformIndexHtml: (_html, { bundle = {} }) =>
      Object.values(bundle)
        .filter((file) => file.type === 'chunk' && file.name === FRAMEWORK)
        .map(({ fileName }) => ({
          tag: 'link',
          attrs: { rel: 'modulepreload', crossorigin: true, href: `/${fileName}` },
          injectTo: 'head',
        })),
  };
}
