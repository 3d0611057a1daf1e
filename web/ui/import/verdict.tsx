import { Button } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { t } from '../../language/t';
import { Notice } from '../feedback/notice';
import { LinkButton } from '../inputs/link-button';
import { countOf, type ImportReport } from './report';

interface VerdictProps {
  report: ImportReport;
  /** Empty where nothing changes. */
  effect: string;
}

function refusals(report: ImportReport): string {
  const refused = countOf(report, 'refused');
  return refused > 0
    ? t('{count, plural, one {# line is} other {# lines are}} refused and left out.', { count: refused })
    : '';
}

function linesToCheck({ rows }: ImportReport): string {
  const count = rows.filter((row) => row.warning).length;
  return count > 0 ? t('{count, plural, one {# line needs} other {# lines need}} a check.', { count }) : '';
}

export function Confirm({
  report,
  effect,
  onConfirm,
}: VerdictProps & { onConfirm: () => void }): ReactElement {
  const open = report.questions.filter(({ answer }) => answer === null).length;
  if (open > 0) {
    return (
      <Notice
        tone="warning"
        title={t('Answer {count, plural, one {# question} other {# questions}} above to go on', {
          count: open,
        })}
      >
        {t('The preview may change with your answer. Nothing is stored yet.')}
      </Notice>
    );
  }

  const tone = refusals(report) || linesToCheck(report) ? 'warning' : 'accent';
  if (!effect) {
    return (
      <Notice tone={tone} title={t('This file changes nothing')}>
        {refusals(report)}
      </Notice>
    );
  }
  return (
    <Notice
      tone={tone}
      title={effect}
      action={<Button intent="primary" text={t('Import')} onClick={onConfirm} />}
    >
      {refusals(report)} {linesToCheck(report)} {t('Nothing is stored yet.')}
    </Notice>
  );
}

interface DoneProps extends VerdictProps {
  next: { to: string; text: string };
  onAgain: () => void;
}

export function Done({ report, effect, next, onAgain }: DoneProps): ReactElement {
  const actions = (
    <div className="row">
      <Button text={t('Import another file')} onClick={onAgain} />
      <LinkButton intent="primary" {...next} />
    </div>
  );
  return (
    <Notice tone="success" title={effect || t('The import changed nothing')} action={actions}>
      {refusals(report)}
    </Notice>
  );
}
