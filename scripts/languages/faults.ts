import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';

/** Words, or a placeholder with its kind and its cases. */
type Token =
  string | [name: string, kind?: string, cases?: string | Record<string, Token[] | number | undefined>];

interface Placeholder {
  name: string;
  kind?: string;
  cases: string[];
}

function placeholdersAmong(tokens: Token[]): Placeholder[] {
  return tokens.flatMap((token) => {
    if (typeof token === 'string') return [];
    const [name, kind, cases] = token;
    const branches = Object.entries(typeof cases === 'object' ? cases : {}).filter(
      ([key]) => key !== 'offset',
    );
    const inner = branches.flatMap(([, branch]) => (Array.isArray(branch) ? placeholdersAmong(branch) : []));
    return [{ name, kind, cases: branches.map(([key]) => key) }, ...inner];
  });
}

/** Undefined for a message that is not well-formed. */
function placeholdersIn(message: string): Placeholder[] | undefined {
  try {
    return placeholdersAmong(compileMessageOrThrow(message) as Token[]);
  } catch {
    return undefined;
  }
}

/** What a translation must keep: the placeholders, the choices of each `select`, and the tags. */
function outline(message: string, placeholders: Placeholder[]): string {
  const names = placeholders.map(({ name }) => `{${name}}`);
  const choices = placeholders
    .filter(({ kind }) => kind === 'select')
    .flatMap(({ name, cases }) => cases.map((choice) => `${name}=${choice}`));
  return [...new Set([...names, ...choices, ...(message.match(/<\/?\w+>/g) ?? [])])].sort().join(' ');
}

export function sourceFaults(english: string, givenNames: unknown[]): string[] {
  const placeholders = placeholdersIn(english);
  if (!placeholders) return ['is not well-formed ICU'];
  if (english.includes("'{")) return ['has a straight apostrophe before a brace, which ICU reads as a quote'];
  return placeholders
    .filter(({ name }) => !givenNames.includes(name))
    .map(({ name }) => `has no value for {${name}}`);
}

export function translationFault(english: string, translation: string, language: string): string | undefined {
  const placeholders = placeholdersIn(translation);
  if (!placeholders) return 'is not well-formed ICU';

  const wanted = outline(english, placeholdersIn(english) ?? []);
  const found = outline(translation, placeholders);
  if (wanted !== found) return `has "${found}" where the English has "${wanted}"`;

  // Forms that only millions take, as in Spanish, may be left to `other`.
  const rules = new Intl.PluralRules(language);
  const forms = new Set(['other', ...Array.from({ length: 200 }, (_, index) => rules.select(index + 1))]);
  const plurals = placeholders.filter(({ kind }) => kind === 'plural');
  const missing = [...forms].filter((form) => plurals.some(({ cases }) => !cases.includes(form)));
  return missing.length > 0 ? `lacks the plural forms ${missing.join(', ')}` : undefined;
}
