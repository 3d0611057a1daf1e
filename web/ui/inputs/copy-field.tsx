import { Button, InputGroup } from '@blueprintjs/core';
import { DuplicateIcon } from '@blueprintjs/icons';
import { useRef, type ReactElement } from 'react';
import { t } from '../../language/t';
import { toast } from '../feedback/toast';

/** A link or a secret to take elsewhere. */
export function CopyField({ label, value }: { label: string; value: string }): ReactElement {
  const input = useRef<HTMLInputElement>(null);

  async function copy(): Promise<void> {
    input.current?.select();
    try {
      await navigator.clipboard.writeText(value);
      toast.success(t('Copied'));
    } catch {
      // There is no clipboard on plain http, and a browser may refuse it.
      toast.error('The browser did not allow copying. The text is selected: copy it yourself.');
    }
  }

  return (
    <InputGroup
      readOnly
      dir="ltr"
      aria-label={label}
      inputRef={input}
      value={value}
      onFocus={(event) => event.target.select()}
      rightElement={<Button variant="minimal" icon={<DuplicateIcon />} text={t('Copy')} onClick={copy} />}
    />
  );
}
