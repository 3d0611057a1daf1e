import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

/** Keep browser-check.js and docs/operations.md in step with this list. */
export const OLDEST_BROWSERS = ['chrome111', 'edge111', 'firefox121', 'safari16.4', 'ios16.4'];

const CHECK = 'browser-check.js';

/** Adds the check as a classic script of its own, since an old browser may be unable to parse the app's. */
export function browserCheck(): Plugin {
  return {
    name: 'browser-check',
    apply: 'build',
    buildStart() {
      const source = readFileSync(new URL('./browser-check.js', import.meta.url), 'utf8');
      this.emitFile({ type: 'asset', name: CHECK, source });
    },
    transformIndexHtml(_html, { bundle = {} }) {
      const files = Object.values(bundle).filter(
        (file) => file.type === 'asset' && file.names.includes(CHECK),
      );
      return files.map(({ fileName }) => ({
        tag: 'script',
        attrs: { src: `/${fileName}`, defer: true },
        injectTo: 'head',
      }));
    },
  };
}
