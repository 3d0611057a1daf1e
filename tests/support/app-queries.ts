import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import {
  getOperationAST,
  Kind,
  parse,
  print,
  separateOperations,
  type OperationDefinitionNode,
} from 'graphql';
import { idOf, mondayOf } from './bulk-school';

const WEB = path.join(import.meta.dirname, '..', '..', 'web');

const sources = readdirSync(WEB, { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.graphql'))
  .map((file) => readFileSync(path.join(WEB, file), 'utf8'));

/** Every query that the web app sends, with its fragments. */
export const appQueries = Object.entries(separateOperations(parse(sources.join('\n'))))
  .map(([name, document]) => ({
    name,
    document,
    operation: getOperationAST(document)!,
    query: print(document),
  }))
  .filter(({ operation }) => operation.operation === 'query');

const day = (date: Date) => date.toISOString().slice(0, 10);

/** What `$id` names, by the query's first field. */
const IDS: Record<string, string> = {
  batch: idOf('batch'),
  class: idOf('class'),
  classUpdatePreview: idOf('class'),
  invoice: idOf('invoice'),
  leave: idOf('leave'),
  meeting: idOf('meeting1/'),
  meetingPreview: idOf('meeting1/'),
  messageReaders: idOf('message'),
  payStatement: idOf('statement'),
  signInMethods: idOf('student'),
  subject: idOf('subject'),
  summary: idOf('meeting-1/'),
  thread: idOf('group'),
  upcomingMeetings: idOf('batch'),
  user: idOf('student'),
};

/** By `name: Type`, or else by name, or else by type. */
const VALUES: Record<string, unknown> = {
  'from: DateTime!': mondayOf(1).toISOString(),
  'to: DateTime!': mondayOf(2).toISOString(),
  'from: Date!': day(mondayOf(1)),
  'until: Date!': day(mondayOf(2)),
  through: day(mondayOf(-1)),
  start: mondayOf(1).toISOString(),
  period: { from: day(mondayOf(-5)), until: day(mondayOf(-1)) },
  beforeSeq: 1_000_000,
  meetingId: idOf('meeting1/'),
  threadId: idOf('group'),
  'ID!': idOf('student'),
  'String!': 'Sample',
  'Boolean!': false,
  'HomeworkFilter!': {},
  'SummaryFilter!': {},
  'SummaryOrder!': 'OLDEST_FIRST',
  'MoneyChoiceKind!': 'PAYER',
  'IncomeGrouping!': 'MONTH',
  'Report!': 'CLASS_LOG',
  'ReportChoiceKind!': 'BATCH',
  'ClassUpdateInput!': { name: 'Sample new name' },
  'FreeSlotsInput!': {
    from: day(mondayOf(1)),
    until: day(mondayOf(5)),
    minutes: 60,
    timeZone: 'UTC',
    batchId: idOf('batch'),
  },
  'ClassCreateInput!': {
    name: 'Sample new class',
    batchId: idOf('batch'),
    teacherId: idOf('teacher'),
    subjectIds: [],
    slots: [{ weekday: 'SUNDAY', time: '10:00', minutes: 60 }],
    from: day(mondayOf(1)),
    until: day(mondayOf(5)),
  },
};

/** The page size, and whatever is required, for a school made by `seedSchool`. */
export function variablesFor(
  { variableDefinitions = [], selectionSet }: OperationDefinitionNode,
  pageSize: number,
) {
  const field = selectionSet.selections.find((node) => node.kind === Kind.FIELD)!.name.value;
  const variables: Record<string, unknown> = {};
  for (const { variable, type: typeNode } of variableDefinitions) {
    const [name, type] = [variable.name.value, print(typeNode)];
    if (name === 'first' || name === 'last') variables[name] = pageSize;
    else if (!type.endsWith('!')) continue;
    else if (name === 'id') variables[name] = IDS[field];
    else variables[name] = VALUES[`${name}: ${type}`] ?? VALUES[name] ?? VALUES[type];
  }
  return variables;
}

/** The length of the longest list anywhere in an answer. */
export function rowsIn(answer: unknown): number {
  if (typeof answer !== 'object' || answer === null) return 0;
  return Object.values(answer).reduce(
    (most, part) => Math.max(most, rowsIn(part)),
    Array.isArray(answer) ? answer.length : 0,
  );
}
