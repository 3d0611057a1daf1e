import { Button, FileInput } from '@blueprintjs/core';
import type { ChangeEvent, ReactElement } from 'react';
import { upload } from '../../apollo/files';
import { rest } from '../../apollo/rest';
import { useSaved } from './use-saved';

const LOGO = '/api/money/logo';

export function LogoEditor({ logoId }: { logoId: string | null }): ReactElement {
  const saved = useSaved();

  async function choose({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const [file] = target.files ?? [];
    // So that a file that was refused can be mended and chosen again.
    target.value = '';
    if (!file) return;
    await upload(LOGO, file, { method: 'PUT' });
    saved('Logo saved');
  }

  async function remove(): Promise<void> {
    await rest('DELETE', LOGO);
    saved('Logo removed');
  }

  return (
    <div className="stack">
      {logoId && (
        <div className="row spread">
          <img className="money-logo" src={`${LOGO}?version=${logoId}`} alt="The school's logo" />
          <Button text="Remove" onClick={remove} />
        </div>
      )}
      <FileInput
        fill
        hasSelection
        text="PNG, JPEG or WebP"
        inputProps={{ accept: 'image/png,image/jpeg,image/webp', 'aria-label': 'Logo' }}
        onInputChange={choose}
      />
    </div>
  );
}
