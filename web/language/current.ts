import { LANGUAGES, localeOf } from '../../languages/list';
import { loadLanguage } from '../ui/settings/stored-settings';

/** Fixed until the page loads again, so that text may be translated anywhere, even at the top of a module. */
export const language = typeof document === 'undefined' ? 'en' : loadLanguage();

export const isRightToLeft = LANGUAGES[language].direction === 'rtl';

/** The language as the browser's region writes it, such as es-MX. English has one set of formats everywhere. */
export const locale =
  language === 'en'
    ? 'en'
    : localeOf(navigator.languages.find((tag) => tag.startsWith(`${language}-`)) ?? language);
