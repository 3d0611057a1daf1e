import PO from 'pofile';
import { catalogKey, type Catalog } from './translator.ts';

/** The finished translations in a .po file. */
export function parseCatalog(source: string): Catalog {
  const finished = PO.parse(source).items.filter((item) => item.msgstr[0] && !item.flags.fuzzy);
  return Object.fromEntries(
    finished.map((item) => [catalogKey(item.msgid, item.msgctxt), item.msgstr.join('')]),
  );
}
