import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { LANGUAGE_CODES, LANGUAGES, type Language } from '../../languages/list.ts';
import { createTranslator } from '../../languages/translator.ts';
import { readCatalog } from './catalogs.ts';

/** Keep the notice below, browser-check.js and docs/operations.md in step with this list. */
export const OLDEST_BROWSERS = ['chrome111', 'edge111', 'firefox121', 'safari16.4', 'ios16.4'];

const CHECK = 'browser-check.js';

function noticeIn(language: Language): { language: Language; direction: string; lines: string[] } {
  const t = createTranslator(language, readCatalog(language));
  const lines = [
    t('This browser is too old for Classwire'),
    t('Update it, or use Chrome or Edge 111, Firefox 121, Safari 16.4, or a later version.'),
    t('An iPhone or iPad needs iOS 16.4 or later, whichever browser it uses.'),
  ];
  return { language, direction: LANGUAGES[language].direction, lines };
}

/** Adds the check as a classic script of its own, since an old browser may be unable to parse the app's. */
export function browserCheck(): Plugin {
  return {
    name: 'browser-check',
    apply: 'build',
    buildStart() {
      const notices = Object.fromEntries(LANGUAGE_CODES.map((language) => [language, noticeIn(language)]));
      const script = readFileSync(new URL('./browser-check.js', import.meta.url), 'utf8');
      const source = script.replace('= NOTICES', () => `= ${JSON.stringify(notices)}`);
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
