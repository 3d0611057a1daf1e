// Text on the server, where one process speaks to readers of every language.

import { readFileSync } from 'node:fs';
import { LANGUAGE_CODES, isLanguage, type Language } from './list.ts';
import { parseCatalog } from './parse-catalog.ts';
import { createTranslator, type Translator, type Values } from './translator.ts';

/** A function writes what depends on the reader, such as a date or a list. */
type Value = string | number | null | undefined | Message | ((language: Language) => string);

/** A sentence that is not yet in any language. */
export interface Message {
  english: string;
  values?: Values<Value>;
}

/** A message, or words that are the same for every reader, such as a name. */
export type Text = Message | string;

export function msg(english: string, values?: Values<Value>): Message {
  return { english, values };
}

export function translate(text: Text, language: Language): string {
  if (typeof text === 'string') return text;
  const values = Object.entries(text.values ?? {}).map(([name, value]) => [name, resolve(value, language)]);
  return translatorFor(language)(text.english, Object.fromEntries(values) as Values);
}

/** The language that an Express request's Accept-Language asks for, or else English. */
export function requestedLanguage(request: { acceptsLanguages(codes: string[]): string | false }): Language {
  const best = request.acceptsLanguages(LANGUAGE_CODES);
  return isLanguage(best) ? best : 'en';
}

function resolve(value: Value, language: Language): Values[string] {
  if (typeof value === 'function') return value(language);
  return typeof value === 'object' && value ? translate(value, language) : value;
}

const translators: Partial<Record<Language, Translator>> = { en: createTranslator('en', {}) };

function translatorFor(language: Language): Translator {
  return (translators[language] ??= createTranslator(language, parseCatalog(readCatalog(language))));
}

/** The build copies the catalogs to beside the bundle. */
function readCatalog(language: Language): string {
  return readFileSync(new URL(`./catalogs/server.${language}.po`, import.meta.url), 'utf8');
}
