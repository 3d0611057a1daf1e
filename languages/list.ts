/** Each language by its code, with its name in itself and its week's first day (1 is Monday). English is the source, and has no catalog. */
export const LANGUAGES = {
  en: { name: 'English', direction: 'ltr', firstDay: 1 },
  de: { name: 'Deutsch', direction: 'ltr', firstDay: 1 },
  es: { name: 'Español', direction: 'ltr', firstDay: 1 },
  ar: { name: 'العربية', direction: 'rtl', firstDay: 6 },
} as const;

export type Language = keyof typeof LANGUAGES;

export const LANGUAGE_CODES = Object.keys(LANGUAGES) as Language[];

export function isLanguage(code: unknown): code is Language {
  return typeof code === 'string' && Object.hasOwn(LANGUAGES, code);
}

/** For `Intl`. Digits are Latin in every language, as they are in the ids, amounts and dates that people type. */
export function localeOf(tag: string): string {
  return new Intl.Locale(tag, { numberingSystem: 'latn', calendar: 'gregory' }).toString();
}
