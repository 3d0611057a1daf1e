import { Checkbox, HTMLSelect, Switch } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import type { Control } from 'react-hook-form';
import { t } from '../../../language/t';
import { Field } from '../../../ui/form/field';
import type { SummaryChapterFragment } from '../summary.generated';
import type { BriefingFragment } from './form.generated';
import { nextChapters } from './next-chapters';
import type { SummaryValues } from './values';

type Chosen = SummaryValues['chapters'];

interface Option {
  id: string;
  title: string;
  hint?: string;
}

interface ChaptersFieldProps {
  control: Control<SummaryValues>;
  syllabus: BriefingFragment['syllabus'];
  /** The summary may hold a chapter that has since left the syllabus. */
  recorded: readonly SummaryChapterFragment[];
}

const HINTS = { NOT_STARTED: undefined, STARTED: t('in progress'), FINISHED: t('finished earlier') };

export function ChaptersField({ control, syllabus, recorded }: ChaptersFieldProps): ReactElement | null {
  const severalSubjects = new Set(syllabus.map((entry) => entry.subjectName)).size > 1;
  const current = syllabus.map(({ chapter, subjectName, progress }) => ({
    id: chapter.id,
    title: severalSubjects ? `${subjectName}: ${chapter.title}` : chapter.title,
    hint: HINTS[progress],
  }));
  const retired = recorded
    .map(({ chapter }) => chapter)
    .filter(({ id }) => !current.some((one) => one.id === id));
  const options: Option[] = [...current, ...retired];
  const offeredIds = nextChapters(syllabus).map(({ chapter }) => chapter.id);
  if (options.length === 0) return null;

  return (
    <Field<SummaryValues, Chosen> control={control} name="chapters" label={t('Chapters')}>
      {({ value, onChange, input }) => {
        const shownIds = new Set([...offeredIds, ...value.map(({ chapterId }) => chapterId)]);
        const others = options.filter(({ id }) => !shownIds.has(id));
        return (
          <div
            id={input.id}
            role="group"
            aria-label={t('Chapters')}
            aria-describedby={input['aria-describedby']}
          >
            {options
              .filter(({ id }) => shownIds.has(id))
              .map((option) => (
                <ChapterRow key={option.id} option={option} chosen={value} onChange={onChange} />
              ))}
            {others.length > 0 && (
              <HTMLSelect
                className="chapter-picker"
                aria-label={t('Another chapter')}
                iconName="caret-down"
                value=""
                options={[
                  { value: '', label: t('Another chapter…') },
                  ...others.map(({ id, title }) => ({ value: id, label: title })),
                ]}
                onChange={(event) => onChange([...value, { chapterId: event.target.value, finished: false }])}
              />
            )}
          </div>
        );
      }}
    </Field>
  );
}

interface ChapterRowProps {
  option: Option;
  chosen: Chosen;
  onChange: (chosen: Chosen) => void;
}

function ChapterRow({ option: { id, title, hint }, chosen, onChange }: ChapterRowProps): ReactElement {
  const entry = chosen.find(({ chapterId }) => chapterId === id);
  const others = chosen.filter((other) => other !== entry);
  const choose = (finished: boolean): void => onChange([...others, { chapterId: id, finished }]);

  return (
    <div className="chapter-row">
      <Checkbox checked={Boolean(entry)} onChange={() => (entry ? onChange(others) : choose(false))}>
        <bdi>{title}</bdi> {hint && <span className="muted small">{hint}</span>}
      </Checkbox>
      {entry && (
        <Switch
          label={t('Finished')}
          aria-label={t('Finished {title}', { title })}
          checked={entry.finished}
          onChange={() => choose(!entry.finished)}
        />
      )}
    </div>
  );
}
