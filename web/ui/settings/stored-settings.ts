import { LANGUAGES, type Language } from './navigation-labels';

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

/** Each saved value that makes sense, and the default for the rest. */
export function loadSettings(): Settings {
  const { theme, direction, responsiveFontSizes, language } = readStored();
  const systemTheme = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  return {
    theme: theme === 'light' || theme === 'dark' ? theme : systemTheme,
    direction: direction === 'rtl' ? 'rtl' : 'ltr',
    responsiveFontSizes: responsiveFontSizes !== false,
    language: Object.keys(LANGUAGES).includes(language as string) ? (language as Language) : 'en',
  };
}

export function storeSettings(settings: Settings): void {
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(settings));
  } catch {
    // Storage is full or forbidden: the choice lasts until the tab is closed.
  }
}
