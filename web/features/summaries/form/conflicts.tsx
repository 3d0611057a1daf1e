import { Button } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useWatch, type UseFormReturn } from 'react-hook-form';
import { useViewer } from '../../../apollo/viewer';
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
  const writer = writtenBy && writtenBy.id !== viewer.id ? writtenBy.name : 'You';

  return (
    <Notice tone="danger" title={`${writer} also changed this summary elsewhere`}>
      <div className="stack tight">
        <div>Choose what to keep where the two differ. Everything else is merged.</div>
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
                <Written title="Mine, here" text={mine || null} blank="Empty" />
                <Written title="Saved elsewhere" text={other || null} blank="Empty" />
              </div>
              <div className="row">
                <Button size="small" text="Keep mine" onClick={() => onChoose(part, 'mine')} />
                <Button size="small" text="Use the other" onClick={() => onChoose(part, 'theirs')} />
                {FIELDS[part.field].join && mine && other && (
                  <Button size="small" text="Keep both" onClick={() => onChoose(part, 'both')} />
                )}
              </div>
            </div>
          );
        })}
      </div>
    </Notice>
  );
}
