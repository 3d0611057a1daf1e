import { translate, type Text } from '../../../languages/server';

/** What a report says of a line: these sentences, one after another. */
export function sentences(...texts: (Text | undefined)[]): Text {
  const said = texts.filter((text) => text !== undefined);
  return (language) =>
    said
      .map((text) => translate(text, language))
      .filter(Boolean)
      .join(' ');
}

/** For a placeholder: "a, b and c" or, as `unit`, "a, b, c". */
export function listOf(texts: readonly Text[], type: Intl.ListFormatType = 'conjunction'): Text {
  return (language) => {
    const items = texts.map((text) => translate(text, language));
    return items.length === 1 ? items.join() : new Intl.ListFormat(language, { type }).format(items);
  };
}
