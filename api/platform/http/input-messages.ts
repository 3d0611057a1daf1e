// Puts what zod finds wrong into words for a person. Programs read the paths in `fields`.

import type { z } from 'zod';
import type { Text } from '../../../languages/server';
import { textOfIssue } from '../problems';
import { Refusal } from '../refusals';
import { REQUIRED } from '../shapes';

const MAX_REPORTED_FIELDS = 50;

const TYPE_NAMES: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
};

const UNITS: Record<string, string> = { string: 'character', array: 'item' };

/** For the checks whose shape gives no message of its own. */
export function defaultMessage(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.input == null) return REQUIRED;
  switch (issue.code) {
    case 'invalid_type':
      return `This must be ${TYPE_NAMES[issue.expected] ?? issue.expected}.`;
    case 'too_big':
      return limitMessage(issue.inclusive === false ? 'less than' : 'at most', issue.maximum, issue.origin);
    case 'too_small':
      return limitMessage(issue.inclusive === false ? 'more than' : 'at least', issue.minimum, issue.origin);
    case 'invalid_value':
      return `Use one of these: ${issue.values.map(String).join(', ')}.`;
    case 'unrecognized_keys':
      return undefined;
    default:
      return 'This is not valid.';
  }
}

function limitMessage(relation: string, limit: number | bigint, origin: string): string {
  const bound = `${relation} ${limit.toLocaleString('en')}`;
  const unit = UNITS[origin];
  return unit ? `Use ${bound} ${unit}${limit === 1 ? '' : 's'}.` : `This must be ${bound}.`;
}

export function refusalOf({ issues }: z.ZodError): Refusal {
  const fields: Record<string, Text> = {};
  for (const issue of issues.slice(0, MAX_REPORTED_FIELDS)) {
    if (issue.path.length > 0) fields[issue.path.join('.')] ??= textOfIssue(issue);
  }
  const [first] = issues;
  return new Refusal('BAD_USER_INPUT', first ? headline(first) : 'The input is not valid.', { fields });
}

/** Most messages say what they are about. "This is required." and the like need their field named. */
function headline({ path, message }: z.core.$ZodIssue): Text {
  if (path.length === 0 || !/^(This|Use)\b/.test(message)) return textOfIssue({ message });
  const field = path.map(inWords).join(', ');
  const rest = message.charAt(0).toLowerCase() + message.slice(1);
  return `${field.charAt(0).toUpperCase()}${field.slice(1)}: ${rest}`;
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
