import type { Plugin } from 'vite';
import { parseCatalog } from '../../languages/parse-catalog.ts';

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
