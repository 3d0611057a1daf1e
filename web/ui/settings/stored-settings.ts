import { isLanguage, type Language } from '../../../languages/list';

const STORAGE_KEY = 'settings';

export interface Settings {
  theme: 'light' | 'dark';
  direction: 'ltr' | 'rtl';
  responsiveFontSizes: boolean;
  language: Language;
}

function readStored(): Partial<Record<keyof Settings, unknown>> {
  try {
    return { ...(JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '{}') as object) };
  } catch {
    return {};
  }
}

/** The saved language, or else the first of the browser's that the app speaks. */
export function loadLanguage(): Language {
  const preferred = navigator.languages.map((tag) => tag.split('-')[0]);
  return [readStored().language, ...preferred].find(isLanguage) ?? 'en';
}

/** Each saved value that makes sense, and the default for the rest. */
export function loadSettings(): Settings {
  const { theme, direction, responsiveFontSizes } = readStored();
  const systemTheme = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  return {
    theme: theme === 'light' || theme === 'dark' ? theme : systemTheme,
    direction: direction === 'rtl' ? 'rtl' : 'ltr',
    responsiveFontSizes: responsiveFontSizes !== false,
    language: loadLanguage(),
  };
}

export function storeSettings(settings: Settings): void {
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(settings));
  } catch {
    // Storage is full or forbidden: the choice lasts until the tab is closed.
  }
}
