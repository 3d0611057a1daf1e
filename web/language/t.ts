import { createTranslator, type Catalog } from '../../languages/translator';
import { language, locale } from './current';

const catalog: Catalog = {};

/** The English sentence in the page's language. */
export const t = createTranslator(language, catalog, locale);

export async function loadCatalog(): Promise<void> {
  if (language === 'en') return;
  const module = (await import(`../../languages/catalogs/web.${language}.po`)) as { default: Catalog };
  Object.assign(catalog, module.default);
}
