import { Button } from '@blueprintjs/core';
import { useState, type ReactElement } from 'react';
import { t } from '../../../language/t';
import { useFormat } from '../../../ui/format';
import { useNarrowerThan } from '../../../ui/layout/breakpoints';
import { Section } from '../../../ui/layout/page';
import { HomeworkProgress, useHomeworkOf } from '../detail/homework-progress';
import { Chapters, Written } from '../detail/summary-body';
import type { BriefingFragment } from './form.generated';

/** Above the form on a small screen, where it starts with only the homework so that the form stays in view. */
export function PreviousClass({ briefing }: { briefing: BriefingFragment | null }): ReactElement {
  const format = useFormat();
  const narrow = useNarrowerThan('lg');
  const [expanded, setExpanded] = useState(false);
  const previous = briefing?.previous;
  const homework = useHomeworkOf(previous?.homework ? [previous.summaryId] : []);
  const whole = expanded || !narrow;

  const toggle = (
    <Button
      variant="minimal"
      text={expanded ? t('Less') : t('More')}
      aria-expanded={expanded}
      onClick={() => setExpanded(!expanded)}
    />
  );

  return (
    <Section
      className="summary-form-previous"
      title={t('Previous class')}
      description={previous && `${format.dayLabel(previous.start)} · ${previous.teacher.name}`}
      actions={previous && narrow && toggle}
    >
      {!previous && <div className="muted">{t('This class has no earlier summary.')}</div>}
      {previous && <Written title={t('Homework')} text={previous.homework} blank={t('None set.')} />}
      {previous && whole && (
        <>
          <Written title={t('Covered')} text={previous.covered} />
          {previous.chapters.length > 0 && <Chapters chapters={previous.chapters} />}
          {previous.staffNote && <Written title={t('Note for staff')} text={previous.staffNote} />}
          <HomeworkProgress items={homework} />
        </>
      )}
    </Section>
  );
}
