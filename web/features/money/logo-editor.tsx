import { Button, FileInput } from '@blueprintjs/core';
import type { ChangeEvent, ReactElement } from 'react';
import { upload } from '../../apollo/files';
import { rest } from '../../apollo/rest';
import { t } from '../../language/t';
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
    saved(t('Logo saved'));
  }

  async function remove(): Promise<void> {
    await rest('DELETE', LOGO);
    saved(t('Logo removed'));
  }

  return (
    <div className="stack">
      {logoId && (
        <div className="row spread">
          <img className="money-logo" src={`${LOGO}?version=${logoId}`} alt={t("The school's logo")} />
          <Button text={t('Remove')} onClick={remove} />
        </div>
      )}
      <FileInput
        fill
        hasSelection
        text={t('PNG, JPEG or WebP')}
        buttonText={t('Browse')}
        inputProps={{ accept: 'image/png,image/jpeg,image/webp', 'aria-label': t('Logo') }}
        onInputChange={choose}
      />
    </div>
  );
}
