import { Button } from '@blueprintjs/core';
import { ThIcon } from '@blueprintjs/icons';
import { useRef, useState, type DragEvent, type ReactElement } from 'react';
import { t } from '../../language/t';
import { classNames } from '../class-names';
import { toast } from '../feedback/toast';

const MAX_MEGABYTES = 10;

interface FileDropProps {
  fileLabel: string;
  accept?: string;
  limits: string;
  file: File | undefined;
  disabled: boolean;
  onChoose: (file: File) => void;
}

export function FileDrop(props: FileDropProps): ReactElement {
  const { fileLabel, accept = '.csv,.tsv,.txt,.xlsx', limits, file, disabled, onChoose } = props;
  const input = useRef<HTMLInputElement>(null);
  const [hovering, setHovering] = useState(false);

  async function choose(chosen: File | undefined): Promise<void> {
    if (!chosen || disabled) return;
    if (chosen.size > MAX_MEGABYTES * 1024 * 1024) {
      toast.error(
        t('{file} is larger than {megabytes} MB. Split it, and import each part.', {
          file: chosen.name,
          megabytes: MAX_MEGABYTES,
        }),
      );
      return;
    }
    // A copy, so that saving the file again cannot change it between the preview and the import.
    const bytes = await chosen.arrayBuffer().catch(() => undefined);
    if (bytes) onChoose(new File([bytes], chosen.name));
    else toast.error(t('{file} could not be read.', { file: chosen.name }));
    // Choosing the same file again, once it is corrected, must count as a change.
    if (input.current) input.current.value = '';
  }

  function drag(event: DragEvent, over: boolean): void {
    event.preventDefault();
    setHovering(over);
  }

  return (
    <div
      className={classNames('import-drop', file && 'chosen', hovering && 'hovering')}
      onDragOver={(event) => drag(event, true)}
      onDragLeave={(event) => drag(event, false)}
      onDrop={(event) => {
        drag(event, false);
        void choose(event.dataTransfer.files[0]);
      }}
    >
      <ThIcon size={file ? 16 : 24} />
      <strong className="truncate">{file?.name ?? t('Drop your file here')}</strong>
      {!file && <span className="muted small">{limits}</span>}
      <Button
        intent={file ? 'none' : 'primary'}
        text={file ? t('Choose again') : t('Choose a file')}
        disabled={disabled}
        onClick={() => input.current?.click()}
      />
      <input
        ref={input}
        hidden
        type="file"
        aria-label={fileLabel}
        accept={accept}
        onChange={(event) => choose(event.target.files?.[0])}
      />
    </div>
  );
}
