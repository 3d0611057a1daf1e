import pg from 'pg';

type Parse = (text: string) => unknown;

const { builtins } = pg.types;
const ARRAY_OF = { TEXT: 1009, INT8: 1016, DATE: 1182, TIMESTAMPTZ: 1185, NUMERIC: 1231 };
/** Inside a JSON string every quote has a backslash before it, so this finds only whole keys. */
const SNAKE_CASE_KEY = /(?<!\\)"[a-z][a-z0-9]*(?:_[a-z0-9]+)+"(?=\s*:)/g;

const stockParser = pg.types.getTypeParser as (oid: number) => Parse;
const parseDate = stockParser(builtins.TIMESTAMPTZ);
const parseTextArray = stockParser(ARRAY_OF.TEXT) as (text: string) => (string | null)[];

function parseInstant(text: string): string {
  const date = parseDate(text);
  return date instanceof Date ? date.toISOString() : text;
}

function arrayOf(parse: Parse): Parse {
  return (text) => parseTextArray(text).map((item) => (item === null ? null : parse(item)));
}

/** Renames the keys in the text, which costs a fraction of copying every object afterwards. */
function parseNestedRows(json: string): unknown {
  return JSON.parse(json.replace(SNAKE_CASE_KEY, camelCase));
}

function camelCase(key: string): string {
  return key.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
}

const parsers = new Map<number, Parse>([
  [builtins.INT8, Number],
  [builtins.NUMERIC, Number],
  [builtins.DATE, String],
  [builtins.TIMESTAMPTZ, parseInstant],
  // `json` is rows that a query nested, so its keys are column names. Stored `jsonb` comes back as it went in.
  [builtins.JSON, parseNestedRows],
  [ARRAY_OF.INT8, arrayOf(Number)],
  [ARRAY_OF.NUMERIC, arrayOf(Number)],
  [ARRAY_OF.DATE, parseTextArray],
  [ARRAY_OF.TIMESTAMPTZ, arrayOf(parseInstant)],
]);

/** Reads values as `Db` describes them. */
export const valueTypes: pg.CustomTypesConfig = {
  getTypeParser: (oid: number) => parsers.get(oid) ?? stockParser(oid),
};
