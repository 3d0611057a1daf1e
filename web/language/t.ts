import { createTranslator, type Catalog } from '../../languages/translator';
import { language, locale } from './current';

const catalog: Catalog = {};

/** The English sentence in the page's language. */
export const t = createTranslator(language, catalog, locale);

/** For running from source. The build puts each translation in place of its English, and needs no catalog. */
export async function loadCatalog(): Promise<void> {
  if (language === 'en') return;
  const module = (await import(`../../languages/catalogs/web.${language}.po`)) as { default: Catalog };
  Object.assign(catalog, module.default);
}
