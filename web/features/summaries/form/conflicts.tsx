import { Button } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useWatch, type UseFormReturn } from 'react-hook-form';
import { useViewer } from '../../../apollo/viewer';
import { t } from '../../../language/t';
import { Notice } from '../../../ui/feedback/notice';
import { Written } from '../detail/summary-body';
import type { FullSummaryFragment } from '../summary.generated';
import type { Choice } from './draft-saver';
import { FIELDS, showPart, type Part } from './fields';
import { usePartLabel } from './use-part-label';
import { toValues, type SummaryValues } from './values';

interface ConflictsProps {
  form: UseFormReturn<SummaryValues>;
  theirs: FullSummaryFragment;
  conflicts: readonly Part[];
  onChoose: (conflict: Part, choice: Choice) => void;
}

/** Both versions of each part that was changed here and elsewhere. */
export function Conflicts({ form, theirs, conflicts, onChoose }: ConflictsProps): ReactElement {
  const viewer = useViewer();
  const labelOf = usePartLabel(theirs);
  const values = useWatch({ control: form.control, compute: (current: SummaryValues) => current });
  const stored = toValues(theirs);
  const { writtenBy } = theirs;
  const writer = writtenBy && writtenBy.id !== viewer.id ? writtenBy.name : t('You');

  return (
    <Notice tone="danger" title={t('{writer} also changed this summary elsewhere', { writer })}>
      <div className="stack tight">
        <div>{t('Choose what to keep where the two differ. Everything else is merged.')}</div>
        {conflicts.map((part) => {
          const [mine, other] = [showPart(values, part), showPart(stored, part)];
          return (
            <div
              key={part.field + part.key}
              className="summary-conflict"
              role="group"
              aria-label={labelOf(part)}
            >
              <strong dir="auto">{labelOf(part)}</strong>
              <div className="summary-conflict-versions">
                <Written title={t('Mine, here')} text={mine || null} blank={t('Empty')} />
                <Written title={t('Saved elsewhere')} text={other || null} blank={t('Empty')} />
              </div>
              <div className="row">
                <Button size="small" text={t('Keep mine')} onClick={() => onChoose(part, 'mine')} />
                <Button size="small" text={t('Use the other')} onClick={() => onChoose(part, 'theirs')} />
                {FIELDS[part.field].join && mine && other && (
                  <Button size="small" text={t('Keep both')} onClick={() => onChoose(part, 'both')} />
                )}
              </div>
            </div>
          );
        })}
      </div>
    </Notice>
  );
}
