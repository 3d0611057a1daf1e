// Puts what zod finds wrong into words for a person. Programs read the paths in `fields`.

import type { z } from 'zod';
import { msg, translate, type Message, type Text } from '../../../languages/server';
import { issueMessage, textOfIssue } from '../problems';
import { Refusal } from '../refusals';
import { REQUIRED } from '../shapes';

const MAX_REPORTED_FIELDS = 50;

const NOT_VALID = msg('This is not valid.');

const WRONG_TYPE: Record<string, Message> = {
  string: msg('This must be text.'),
  number: msg('This must be a number.'),
  int: msg('This must be a whole number.'),
  boolean: msg('This must be true or false.'),
  array: msg('This must be a list.'),
  object: msg('This must be an object.'),
};

/** For the checks whose shape gives no message of its own. */
export function defaultMessage(issue: z.core.$ZodRawIssue): string | undefined {
  return issue.input != null && issue.code === 'unrecognized_keys'
    ? undefined
    : issueMessage(describe(issue));
}

function describe(issue: z.core.$ZodRawIssue): Message {
  if (issue.input == null) return REQUIRED;
  switch (issue.code) {
    case 'invalid_type':
      return WRONG_TYPE[issue.expected] ?? NOT_VALID;
    case 'too_big':
      return tooBig(Number(issue.maximum), issue);
    case 'too_small':
      return tooSmall(Number(issue.minimum), issue);
    case 'invalid_value':
      return msg('Use one of these: {choices}.', { choices: issue.values.map(String).join(', ') });
    default:
      return NOT_VALID;
  }
}

interface Bound {
  origin: string;
  inclusive?: boolean;
}

function tooBig(limit: number, { origin, inclusive }: Bound): Message {
  if (origin === 'string') {
    return msg('Use at most {limit, plural, one {# character} other {# characters}}.', { limit });
  }
  if (origin === 'array') return msg('Use at most {limit, plural, one {# item} other {# items}}.', { limit });
  if (inclusive === false) return msg('This must be less than {limit, number}.', { limit });
  return msg('This must be at most {limit, number}.', { limit });
}

function tooSmall(limit: number, { origin, inclusive }: Bound): Message {
  if (origin === 'string') {
    return msg('Use at least {limit, plural, one {# character} other {# characters}}.', { limit });
  }
  if (origin === 'array') {
    return msg('Use at least {limit, plural, one {# item} other {# items}}.', { limit });
  }
  if (inclusive === false) return msg('This must be more than {limit, number}.', { limit });
  return msg('This must be at least {limit, number}.', { limit });
}

export function refusalOf({ issues }: z.ZodError): Refusal {
  const fields: Record<string, Text> = {};
  for (const issue of issues.slice(0, MAX_REPORTED_FIELDS)) {
    if (issue.path.length > 0) fields[issue.path.join('.')] ??= textOfIssue(issue);
  }
  const [first] = issues;
  return new Refusal('BAD_USER_INPUT', first ? headline(first) : msg('The input is not valid.'), { fields });
}

/**
 * Most messages say what they are about. "This is required." and the like need their field named, which can be done
 * only in English, the language of the fields' names.
 */
function headline({ path, message }: z.core.$ZodIssue): Text {
  const text = textOfIssue({ message });
  if (path.length === 0 || !/^(This|Use)\b/.test(message)) return text;
  const field = path.map(inWords).join(', ');
  const rest = message.charAt(0).toLowerCase() + message.slice(1);
  const named = `${field.charAt(0).toUpperCase()}${field.slice(1)}: ${rest}`;
  return (language) => (language === 'en' ? named : translate(text, language));
}

/** `staffNote` as "staff note", `studentIds` as "students", and the index 0 as "item 1". */
function inWords(step: PropertyKey): string {
  if (typeof step === 'number') return `item ${step + 1}`;
  return String(step)
    .replace(/(?<!external)Id(s?)$/, '$1')
    .replace(/(?=[A-Z])|_/g, ' ')
    .trim()
    .toLowerCase();
}
