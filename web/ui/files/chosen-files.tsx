import { Button } from '@blueprintjs/core';
import { CrossIcon, PaperclipIcon } from '@blueprintjs/icons';
import type { ReactElement, ReactNode } from 'react';
import { t } from '../../language/t';
import type { Uploads } from './use-uploads';
import './files.css';

interface ChosenFilesProps {
  uploaded: readonly { id: string; name: string }[];
  uploads: Uploads;
  onRemove: (id: string) => void;
}

/** The files that will go with something that is still being written. */
export function ChosenFiles({ uploaded, uploads, onRemove }: ChosenFilesProps): ReactElement | null {
  if (uploaded.length + uploads.pending.length === 0) return null;
  return (
    <ul className="chosen-files small" aria-label={t('Attached files')}>
      {uploaded.map(({ id, name }) => (
        <ChosenFile
          key={id}
          name={name}
          removeLabel={t('Remove the attachment {name}', { name })}
          onRemove={() => onRemove(id)}
        />
      ))}
      {uploads.pending.map(({ id, name, fraction, problem }) => (
        <ChosenFile
          key={id}
          name={name}
          removeLabel={t('Cancel the upload of {name}', { name })}
          onRemove={() => uploads.remove(id)}
        >
          {problem ? (
            <>
              <span className="upload-problem" role="alert">
                {problem}
              </span>
              <Button
                variant="minimal"
                size="small"
                text={t('Try again')}
                onClick={() => uploads.retry(id)}
              />
            </>
          ) : (
            <span className="muted nowrap">
              {t('Uploading… {percent}%', { percent: Math.round(fraction * 100) })}
            </span>
          )}
        </ChosenFile>
      ))}
    </ul>
  );
}

interface ChosenFileProps {
  name: string;
  removeLabel: string;
  onRemove: () => void;
  children?: ReactNode;
}

function ChosenFile({ name, removeLabel, onRemove, children }: ChosenFileProps): ReactElement {
  return (
    <li>
      <PaperclipIcon />
      <bdi className="truncate">{name}</bdi>
      {children}
      <Button
        variant="minimal"
        size="small"
        aria-label={removeLabel}
        icon={<CrossIcon />}
        onClick={onRemove}
      />
    </li>
  );
}
