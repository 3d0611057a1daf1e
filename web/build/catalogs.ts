import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import type { Language } from '../../languages/list.ts';
import { parseCatalog } from '../../languages/parse-catalog.ts';
import type { Catalog } from '../../languages/translator.ts';

export function readCatalog(language: Language): Catalog {
  if (language === 'en') return {};
  const file = new URL(`../../languages/catalogs/web.${language}.po`, import.meta.url);
  return parseCatalog(readFileSync(file, 'utf8'));
}

/** Lets a .po file be imported, as its translations. */
export function catalogs(): Plugin {
  return {
    name: 'catalogs',
    transform: {
      filter: { id: /\.po$/ },
      handler: (source) => ({
        code: `export default ${JSON.stringify(parseCatalog(source))};`,
        moduleType: 'js',
        map: null,
      }),
    },
  };
}
