import { setupI18n } from '@lingui/core';
import { compileMessage, type CompiledMessage } from '@lingui/message-utils/compileMessage';
import { LANGUAGES, localeOf, type Language } from './list.ts';

/** Translations, by `catalogKey`. */
export type Catalog = Record<string, string>;

/** What fills a message's placeholders. `context` fills none: it tells apart two meanings of the same English. */
export type Values<Value = string | number | null | undefined> = Record<string, Value> & { context?: string };

export type Translator = (english: string, values?: Values) => string;

/** A browser takes a sentence's direction from its first letter, and finds none in an isolate. */
const SEEMS_LEFT_TO_RIGHT = /^\u2068|^\P{Letter}*\p{Script=Latin}.*\p{Script=Arabic}/u;

export function catalogKey(english: string, context?: string | null): string {
  return context ? `${context}\u0004${english}` : english;
}

/** Fills in ICU messages, in English where the catalog has no translation. */
export function createTranslator(
  language: Language,
  catalog: Catalog,
  locale = localeOf(language),
): Translator {
  const isRightToLeft = LANGUAGES[language].direction === 'rtl';
  const compiled = new Map<string, CompiledMessage>();
  const i18n = setupI18n({ locale: language, locales: locale, messages: { [language]: {} } });
  i18n.setMessagesCompiler((message) => {
    const tokens = compiled.get(message) ?? compileMessage(message);
    compiled.set(message, tokens);
    return tokens;
  });

  function protect(text: string, isShown: boolean): string {
    // Lingui decodes escapes in what it has filled in, which would change a name such as "C:\x41".
    const literal = text.replaceAll('\\', '\\u005C');
    // An isolate keeps a Latin name from reordering the sentence around it.
    return literal && isShown && isRightToLeft ? `\u2068${literal}\u2069` : literal;
  }

  function fill(message: string, values: Values): string {
    if (!message.includes('{')) return message;
    const filling = Object.entries(values).map(([name, value]) => [
      name,
      typeof value === 'string' ? protect(value, message.includes(`{${name}}`)) : value,
    ]);
    return i18n._(message, Object.fromEntries(filling) as Values);
  }

  return (english, values = {}) => {
    const key = catalogKey(english, values.context);
    const text = fill((Object.hasOwn(catalog, key) && catalog[key]) || english, values);
    return isRightToLeft && SEEMS_LEFT_TO_RIGHT.test(text) ? `\u200F${text}` : text;
  };
}
