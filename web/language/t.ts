import { createTranslator, type Catalog } from '../../languages/translator';
import { language, locale } from './current';

async function loadCatalog(): Promise<Catalog> {
  if (language === 'en') return {};
  const module = (await import(`../../languages/catalogs/web.${language}.po`)) as { default: Catalog };
  return module.default;
}

/** The English sentence in the page's language. Every module that imports this waits for the catalog. */
export const t = createTranslator(language, await loadCatalog(), locale);
