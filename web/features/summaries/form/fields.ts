// How each field of a summary is compared, shown and merged. A new field needs one line in FIELDS.

import { t } from '../../../language/t';
import { formatDay, formatEnum } from '../../../ui/format';
import { USUAL_PRESENCE, type SummaryValues } from './values';

export type FieldName = keyof SummaryValues;

/** The smallest thing that can conflict: a whole field, or one student's, chapter's or file's entry in it. */
export interface Part {
  field: FieldName;
  /** The student's, chapter's or file's id. Empty for a whole field. */
  key: string;
}

interface FieldRule<Value> {
  label: string;
  keysOf: (value: Value) => string[];
  /** One part in words, and empty where it is blank. Parts that read alike count as equal. */
  show: (value: Value, key: string) => string;
  /** Gives `target` with one part as `source` has it. */
  copy: (source: Value, target: Value, key: string) => Value;
  /** Only for free text, where both versions of a part can be kept. */
  join?: (first: Value, second: Value, key: string) => Value;
}

function whole<Value>(label: string, show: (value: Value) => string): FieldRule<Value> {
  return { label, keysOf: () => [''], show, copy: (source) => source };
}

function freeText(label: string): FieldRule<string> {
  return {
    ...whole(label, (text: string) => text.trim()),
    join: joinTexts,
  };
}

function joinTexts(first = '', second = ''): string {
  return `${first.trim()}\n\n${second.trim()}`;
}

function perStudent<Entry>(
  label: string,
  usual: Entry,
  show: (entry: Entry) => string,
): FieldRule<Record<string, Entry>> {
  return {
    label,
    keysOf: (entries) => Object.keys(entries),
    show: (entries, studentId) => show(entries[studentId] ?? usual),
    copy: (source, target, studentId) => ({ ...target, [studentId]: source[studentId] ?? usual }),
  };
}

const PER_CHAPTER: FieldRule<SummaryValues['chapters']> = {
  label: t('Chapters'),
  keysOf: (chapters) => chapters.map(({ chapterId }) => chapterId),
  show(chapters, id) {
    const chapter = chapters.find(({ chapterId }) => chapterId === id);
    if (!chapter) return t('Not taught');
    return chapter.finished ? t('Finished') : t('In progress');
  },
  copy: (source, target, id) => [
    ...target.filter(({ chapterId }) => chapterId !== id),
    ...source.filter(({ chapterId }) => chapterId === id),
  ],
};

const PER_WORKSHEET: FieldRule<SummaryValues['worksheets']> = {
  label: t('Worksheets'),
  keysOf: (files) => files.map(({ id }) => id),
  show: (files, fileId) => files.find(({ id }) => id === fileId)?.name ?? '',
  copy: (source, target, fileId) => [
    ...target.filter(({ id }) => id !== fileId),
    ...source.filter(({ id }) => id === fileId),
  ],
};

const COMMENT_PER_STUDENT: FieldRule<SummaryValues['studentComments']> = {
  ...perStudent<string>(t('Comment'), '', (text) => text.trim()),
  join: (first, second, id) => ({ ...first, [id]: joinTexts(first[id], second[id]) }),
};

/** In the form's order. */
export const FIELDS: { [Name in FieldName]: FieldRule<SummaryValues[Name]> } = {
  minutes: whole(t('Time taught'), (minutes) => (minutes === null ? '' : t('{minutes} min', { minutes }))),
  covered: freeText(t('What was covered')),
  homework: freeText(t('Homework')),
  homeworkDue: whole(t('Due date'), formatDay),
  worksheets: PER_WORKSHEET,
  chapters: PER_CHAPTER,
  attendance: perStudent(t('Attendance'), USUAL_PRESENCE, formatEnum),
  studentComments: COMMENT_PER_STUDENT,
  staffNote: freeText(t('Note for staff')),
};

export const FIELD_NAMES = Object.keys(FIELDS) as FieldName[];

type PartOf<Name extends FieldName> = Part & { field: Name };

export function showPart<Name extends FieldName>(
  values: SummaryValues,
  { field, key }: PartOf<Name>,
): string {
  return FIELDS[field].show(values[field], key);
}

export function copyPart<Name extends FieldName>(
  source: SummaryValues,
  target: SummaryValues,
  { field, key }: PartOf<Name>,
): SummaryValues {
  return { ...target, [field]: FIELDS[field].copy(source[field], target[field], key) };
}

/** Gives `first` with `second`'s text added to one part. */
export function joinPart<Name extends FieldName>(
  first: SummaryValues,
  second: SummaryValues,
  { field, key }: PartOf<Name>,
): SummaryValues {
  return { ...first, [field]: FIELDS[field].join?.(first[field], second[field], key) ?? first[field] };
}

export function agreeOn(part: Part, one: SummaryValues, other: SummaryValues): boolean {
  return showPart(one, part) === showPart(other, part);
}

export function differingParts(one: SummaryValues, other: SummaryValues): Part[] {
  function partsOf<Name extends FieldName>(field: Name): Part[] {
    const { keysOf } = FIELDS[field];
    const keys = new Set([...keysOf(one[field]), ...keysOf(other[field])]);
    return [...keys].map((key) => ({ field, key }));
  }
  return FIELD_NAMES.flatMap(partsOf).filter((part) => !agreeOn(part, one, other));
}
