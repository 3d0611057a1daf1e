import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import { parseSync, Visitor, type ESTree, type Plugin, type Rolldown } from 'vite';
import { LANGUAGE_CODES, type Language } from '../../languages/list.ts';
import { catalogKey } from '../../languages/translator.ts';
import { readCatalog } from './catalogs.ts';

const TRANSLATORS = ['t', 'rich'];
// The minifier chooses the quotes.
const PLACEHOLDER = /(["'`])(MESSAGE_[\da-f]{16})\1/g;
const SCRIPT_NAME = /(["'`])([\w./-]+)\.js\1/g;
/** main.ts sets it. A browser that translates the page would change `lang`. */
const PAGE_LANGUAGE = 'document.documentElement.dataset.language';

interface Message {
  english: string;
  key: string;
  /** Where the English stands in the module. */
  start: number;
  end: number;
}

/**
 * Writes each chunk that has text once for each language, as NAME.de.js, with the translations in place of the English.
 * A page then downloads no catalog, and no text but that of the code that it runs.
 */
export function translatedChunks(): Plugin {
  const catalogs = new Map(LANGUAGE_CODES.map((language) => [language, readCatalog(language)]));
  const messages = new Map<string, Message>();

  function translate({ english, key }: Message, language: Language): string {
    const catalog = catalogs.get(language) ?? {};
    return (Object.hasOwn(catalog, key) && catalog[key]) || english;
  }

  /** Made from every translation, so that correcting one changes the hash in its chunk's name. */
  function placeholderFor(message: Message): string {
    const texts = LANGUAGE_CODES.map((language) => translate(message, language));
    const placeholder = `MESSAGE_${createHash('sha256').update(JSON.stringify(texts)).digest('hex').slice(0, 16)}`;
    messages.set(placeholder, message);
    return placeholder;
  }

  function fillIn(code: string, language: Language): string {
    return code.replaceAll(PLACEHOLDER, (literal, _quote, placeholder: string) => {
      const message = messages.get(placeholder);
      return message ? JSON.stringify(translate(message, language)) : literal;
    });
  }

  return {
    name: 'translated-chunks',
    apply: 'build',
    transform: {
      filter: { id: { include: /\.tsx?$/, exclude: /node_modules|\.generated\./ } },
      handler(source, id) {
        let code = source;
        for (const message of messagesIn(source, id).toSorted((one, other) => other.start - one.start)) {
          code = `${code.slice(0, message.start)}"${placeholderFor(message)}"${code.slice(message.end)}`;
        }
        return { code, map: null };
      },
    },
    generateBundle: {
      // After Vite has listed the files that each `import()` preloads.
      order: 'post',
      handler(_options, bundle) {
        const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
        const translated = chunksWithText(chunks);
        const names = new Set([...translated].map((fileName) => posix.basename(fileName, '.js')));
        const relink = (code: string, address: (path: string) => string): string =>
          code.replaceAll(SCRIPT_NAME, (literal, _quote, path: string) =>
            names.has(posix.basename(path)) ? address(path) : literal,
          );

        for (const chunk of chunks) {
          if (!translated.has(chunk.fileName)) {
            chunk.code = relink(chunk.code, (path) => `\`${path}.\${${PAGE_LANGUAGE}}.js\``);
            continue;
          }
          if (chunk.isEntry) this.error('The entry serves every language, so it can import no text.');
          for (const language of LANGUAGE_CODES) {
            const fileName = chunk.fileName.replace(/js$/, `${language}.js`);
            const code = relink(chunk.code, (path) => `"${path}.${language}.js"`);
            this.emitFile({ type: 'asset', fileName, source: fillIn(code, language) });
          }
          delete bundle[chunk.fileName];
        }
      },
    },
  };
}

/** Those that hold a message, and those that cannot run without one that does. */
function chunksWithText(chunks: Rolldown.OutputChunk[]): Set<string> {
  const found = new Set(chunks.filter(({ code }) => code.match(PLACEHOLDER)).map(({ fileName }) => fileName));
  // A set's loop also visits what is added on the way.
  for (const imported of found) {
    for (const { fileName, imports } of chunks) if (imports.includes(imported)) found.add(fileName);
  }
  return found;
}

/** The same calls that `npm run extract` finds. */
function messagesIn(source: string, id: string): Message[] {
  const messages: Message[] = [];
  new Visitor({
    CallExpression({ callee, arguments: [first, values] }) {
      const english = textOf(first);
      if (callee.type !== 'Identifier' || !TRANSLATORS.includes(callee.name) || !first || !english) return;
      messages.push({
        english,
        key: catalogKey(english, contextIn(values)),
        start: first.start,
        end: first.end,
      });
    },
  }).visit(parseSync(id, source).program);
  return messages;
}

function textOf(node: ESTree.Argument | undefined): string | undefined {
  if (node?.type === 'Literal' && typeof node.value === 'string') return node.value;
  if (node?.type !== 'TemplateLiteral' || node.expressions.length > 0) return undefined;
  return node.quasis[0]?.value.cooked ?? undefined;
}

function contextIn(values: ESTree.Argument | undefined): string | undefined {
  if (values?.type !== 'ObjectExpression') return undefined;
  const properties = values.properties.filter((property) => property.type === 'Property');
  return textOf(properties.find(({ key }) => key.type === 'Identifier' && key.name === 'context')?.value);
}
