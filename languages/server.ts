// Text on the server, where one process speaks to readers of every language.

import { readFileSync } from 'node:fs';
import { LANGUAGE_CODES, isLanguage, type Language } from './list.ts';
import { parseCatalog } from './parse-catalog.ts';
import { createTranslator, type Translator, type Values } from './translator.ts';

type Value = Text | number | null | undefined;

/** A sentence that is not yet in any language. */
export interface Message {
  english: string;
  values?: Values<Value>;
}

/** A message; a function that writes something for its reader, such as a date; or words that suit all, such as a name. */
export type Text = Message | ((language: Language) => string) | string;

export function msg(english: string, values?: Values<Value>): Message {
  return { english, values };
}

export function translate(text: Text, language: Language): string {
  if (typeof text === 'string') return text;
  if (typeof text === 'function') return text(language);
  const values = Object.entries(text.values ?? {}).map(([name, value]) => [name, resolve(value, language)]);
  return translatorFor(language)(text.english, Object.fromEntries(values) as Values);
}

/** For text in an answer: in the language that the caller asked for. */
export function sayTo({ language = 'en' }: { language?: Language }, text: Text): string {
  return translate(text, language);
}

type Part = Text | false | null | undefined;

/** Whole sentences or lines, less the empty ones. It is written once for each language, however many read it. */
export function joined(parts: readonly Part[], separator: string): Text {
  const written: Partial<Record<Language, string>> = {};
  return (language) =>
    (written[language] ??= parts.flatMap((part) => (part ? translate(part, language) : [])).join(separator));
}

export function paragraphs(...parts: Part[]): Text {
  return joined(parts, '\n\n');
}

/** The language that an Express request's Accept-Language asks for, or else English. */
export function requestedLanguage(request: { acceptsLanguages(codes: string[]): string | false }): Language {
  const best = request.acceptsLanguages(LANGUAGE_CODES);
  return isLanguage(best) ? best : 'en';
}

function resolve(value: Value, language: Language): Values[string] {
  return value && typeof value !== 'number' ? translate(value, language) : value;
}

const translators: Partial<Record<Language, Translator>> = { en: createTranslator('en', {}) };

function translatorFor(language: Language): Translator {
  return (translators[language] ??= createTranslator(language, parseCatalog(readCatalog(language))));
}

/** The build copies the catalogs to beside the bundle. */
function readCatalog(language: Language): string {
  return readFileSync(new URL(`./catalogs/server.${language}.po`, import.meta.url), 'utf8');
}
