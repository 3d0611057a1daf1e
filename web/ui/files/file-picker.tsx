import { Button, type ButtonProps } from '@blueprintjs/core';
import { PaperclipIcon } from '@blueprintjs/icons';
import { useRef, type DragEvent, type ReactElement } from 'react';
import { t } from '../../language/t';

type OnFiles = (files: File[]) => void;

/** A button that chooses any number of files. */
export function FilePicker({ onPick, ...button }: ButtonProps & { onPick: OnFiles }): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button
        icon={<PaperclipIcon />}
        aria-label={button.text ? undefined : t('Attach files')}
        title={t('Attach files')}
        {...button}
        onClick={() => input.current?.click()}
      />
      <input
        ref={input}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          onPick([...(target.files ?? [])]);
          // Otherwise choosing the same file again would not count as a change.
          target.value = '';
        }}
      />
    </>
  );
}

/** Props that let an element take dropped files. */
export function dropTarget(onDrop: OnFiles): Record<'onDragOver' | 'onDrop', (event: DragEvent) => void> {
  function handleDrag(event: DragEvent): void {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') onDrop([...event.dataTransfer.files]);
  }
  return { onDragOver: handleDrag, onDrop: handleDrag };
}
