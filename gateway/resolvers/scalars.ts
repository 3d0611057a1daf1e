import { valueFromASTUntyped, type GraphQLScalarType } from 'graphql';
import { z } from 'zod';
import { clientError } from '../errors';

type ScalarParsers = Pick<GraphQLScalarType, 'parseValue' | 'parseLiteral'>;

/** The api answers in each scalar's own format, so only input is checked. */
function textScalar(shape: z.ZodType<string>, expected: string): ScalarParsers {
  function parseValue(value: unknown): string {
    const { data } = shape.safeParse(value);
    if (data === undefined) throw clientError('BAD_USER_INPUT', `Expected ${expected}.`);
    return data;
  }
  return {
    parseValue,
    parseLiteral: (node) => parseValue(valueFromASTUntyped(node)),
  };
}

const instant = z
  .union([z.iso.datetime({ offset: true }), z.iso.datetime({ offset: true, precision: -1 })])
  .transform((text) => new Date(text).toISOString());

export const scalarResolvers = {
  DateTime: textScalar(instant, 'a date and time with its offset, such as 2027-01-31T17:30:00Z'),
  Date: textScalar(z.iso.date(), 'a date such as 2027-01-31'),
  LocalTime: textScalar(z.iso.time({ precision: -1 }), 'a time such as 17:30'),
  // The api checks the digits, and answers with an error on the field.
  Decimal: textScalar(z.string(), 'a decimal number in quotes, such as "262.50"'),
  Cursor: textScalar(z.string(), 'a cursor from an event or from viewer.cursor'),
};
