import { CalendarIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import type { PlanWarningKind } from '../../../apollo/schema.generated';
import { t } from '../../../language/t';
import { StatusTag } from '../../../ui/display/status-tag';
import { Empty, Skeleton } from '../../../ui/feedback/loaded';
import { Notice } from '../../../ui/feedback/notice';
import { formatIn, formatZone, useFormat } from '../../../ui/format';
import { Section } from '../../../ui/layout/page';
import type { PlannedDateFragment } from './series.generated';

const CHANGES = {
  ADDED: <StatusTag tone="success">{t('Added')}</StatusTag>,
  CHANGED: <StatusTag tone="violet">{t('Changed')}</StatusTag>,
  REMOVED: <StatusTag tone="danger">{t('Removed')}</StatusTag>,
  KEPT: <StatusTag tone="warning">{t('Stays')}</StatusTag>,
  LEFT_OUT: <StatusTag>{t('Left out')}</StatusTag>,
};

/** What stands above the list for each kind of warning, given the number of dates that have it. */
const HEADLINES: Record<PlanWarningKind, (dates: string) => string> = {
  TEACHER_BUSY: (dates) => t('The teacher is busy on {dates}. Choose another time or teacher.', { dates }),
  STUDENTS_BUSY: (dates) => t('Students have another class on {dates}. That is only a warning.', { dates }),
  STUDENTS_NOT_ENROLLED: (dates) => t('On {dates}, some students would no longer be enrolled.', { dates }),
  IN_THE_PAST: (dates) => t('This puts {dates} in the past.', { dates }),
  TEACHER_ON_LEAVE: () => t('The teacher is on leave then. Choose another time or teacher.'),
  NEEDS_COVER: (dates) => t('The teacher is on leave on {dates}, which will need cover.', { dates }),
  HOLIDAY: (dates) => t('There is a holiday on {dates}.', { dates }),
  OUTSIDE_HOURS: (dates) => t("On {dates}, this is outside the teacher's hours.", { dates }),
  AT_NIGHT: (dates) => t('On {dates}, this is between 22:00 and 06:00 for someone.', { dates }),
};

interface DatePreviewProps {
  /** Shown until there is something to preview. */
  waitingFor?: string;
  dates: readonly PlannedDateFragment[] | undefined;
  error?: { message: string };
  timeZone: string;
  editing: boolean;
}

export function DatePreview(props: DatePreviewProps): ReactElement {
  const { waitingFor, dates, error, timeZone, editing } = props;
  const counted = !waitingFor && !error && dates;
  const changes = dates?.filter((date) => date.change !== 'KEPT' && date.change !== 'LEFT_OUT') ?? [];
  const count = changes.length;
  const tally = editing
    ? t('{count, plural, one {# change} other {# changes}}', { count })
    : t('{count, plural, one {# meeting} other {# meetings}}', { count });
  const title = counted ? tally : t('Dates');
  return (
    <Section
      className="date-preview"
      title={title}
      description={t('In {zone} time', { zone: formatZone(timeZone) })}
    >
      {waitingFor && <Empty icon={<CalendarIcon />} title={waitingFor} />}
      {!waitingFor && error && <Notice tone="warning">{error.message}</Notice>}
      {!waitingFor && !error && !dates && <Skeleton rows={4} />}
      {counted && <Dates {...props} dates={dates} />}
    </Section>
  );
}

function Dates({
  dates,
  timeZone,
  editing,
}: DatePreviewProps & { dates: readonly PlannedDateFragment[] }): ReactElement {
  const own = useFormat();
  const format = formatIn(timeZone);
  const kept = dates.filter((date) => date.change === 'KEPT').length;
  const isTagged = (change: PlannedDateFragment['change']): boolean => editing || change === 'LEFT_OUT';

  return (
    <>
      <Headlines dates={dates} />
      {kept > 0 && (
        <Notice tone="warning">
          {t(
            'This passes over {count, plural, one {# meeting} other {# meetings}}, marked “Stays”. Open each one to change or cancel it.',
            { count: kept },
          )}
        </Notice>
      )}
      <ol className="date-preview-list" aria-label={t('Dates')} tabIndex={0}>
        {dates.map(({ change, start, end, previousStart, teacher, keptBecause, warnings }, index) => (
          <li key={index}>
            <div className="row spread">
              <span>
                {format.weekday(start, 'short')} {format.range(start, end)}
              </span>
              {isTagged(change) && CHANGES[change]}
              {!isTagged(change) && own.time(start) !== format.time(start) && (
                <span className="muted small">{t('{start} for you', { start: own.time(start) })}</span>
              )}
            </div>
            {editing && (
              <div className="muted small">
                {previousStart
                  ? t('With {teacher}. Was {when}. {keptBecause}', {
                      teacher: teacher.name,
                      when: format.dateTime(previousStart),
                      keptBecause,
                    })
                  : t('With {teacher}. {keptBecause}', { teacher: teacher.name, keptBecause })}
              </div>
            )}
            {warnings.map(({ kind, message, blocks }) => (
              <div key={kind} className={blocks ? 'date-refusal small' : 'date-warning small'}>
                {message}
              </div>
            ))}
          </li>
        ))}
      </ol>
    </>
  );
}

function Headlines({ dates }: { dates: readonly PlannedDateFragment[] }): ReactElement[] {
  const all = dates.flatMap((date) => date.warnings);
  return Object.entries(HEADLINES).flatMap(([kind, headline]) => {
    const warnings = all.filter((warning) => warning.kind === kind);
    if (warnings.length === 0) return [];
    return (
      <Notice key={kind} tone={warnings.some((warning) => warning.blocks) ? 'danger' : 'warning'}>
        {headline(t('{count, plural, one {# date} other {# dates}}', { count: warnings.length }))}
      </Notice>
    );
  });
}
