import pg from 'pg';

type Parse = (text: string) => unknown;

const { builtins } = pg.types;
const ARRAY_OF = { TEXT: 1009, INT8: 1016, DATE: 1182, TIMESTAMPTZ: 1185, NUMERIC: 1231 };
const SNAKE_CASE = /^[a-z][a-z0-9]*(_[a-z0-9]+)+$/;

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

function camelCase(key: string): string {
  return SNAKE_CASE.test(key) ? key.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase()) : key;
}

function camelCaseKeys(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(camelCaseKeys);
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [camelCase(key), camelCaseKeys(item)]),
  );
}

const parsers = new Map<number, Parse>([
  [builtins.INT8, Number],
  [builtins.NUMERIC, Number],
  [builtins.DATE, String],
  [builtins.TIMESTAMPTZ, parseInstant],
  // `json` is rows that a query nested, so its keys are column names. Stored `jsonb` comes back as it went in.
  [builtins.JSON, (text) => camelCaseKeys(JSON.parse(text))],
  [ARRAY_OF.INT8, arrayOf(Number)],
  [ARRAY_OF.NUMERIC, arrayOf(Number)],
  [ARRAY_OF.DATE, parseTextArray],
  [ARRAY_OF.TIMESTAMPTZ, arrayOf(parseInstant)],
]);

/** Reads values as `Db` describes them. */
export const valueTypes: pg.CustomTypesConfig = {
  getTypeParser: (oid: number) => parsers.get(oid) ?? stockParser(oid),
};
