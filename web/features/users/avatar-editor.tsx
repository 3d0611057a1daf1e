import { Button } from '@blueprintjs/core';
import { useRef, type ChangeEvent, type ReactElement } from 'react';
import { upload } from '../../apollo/files';
import { t } from '../../language/t';
import { Avatar } from '../../ui/display/avatar';
import { toast } from '../../ui/feedback/toast';
import { useUserAvatarRemoveMutation, type AccountFragment } from './account.generated';
import { useRefetchPeople } from './use-refetch-people';

const SIDE_PIXELS = 256;

/** Drawing it anew also drops what a phone writes into a photo, such as where it was taken. */
async function toSmallSquare(file: File): Promise<Blob | null> {
  const picture = await createImageBitmap(file).catch(() => undefined);
  if (!picture) return null;
  const side = Math.min(picture.width, picture.height);
  const [left, top] = [(picture.width - side) / 2, (picture.height - side) / 2];
  const canvas = Object.assign(document.createElement('canvas'), { width: SIDE_PIXELS, height: SIDE_PIXELS });
  const context = canvas.getContext('2d');
  if (!context) return null;
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, left, top, side, side, 0, 0, SIDE_PIXELS, SIDE_PIXELS);
  return new Promise((resolve) => canvas.toBlob(resolve, 'image/webp'));
}

export function AvatarEditor({ user, editable }: { user: AccountFragment; editable: boolean }): ReactElement {
  const picker = useRef<HTMLInputElement>(null);
  const [remove] = useUserAvatarRemoveMutation({ variables: { id: user.id } });
  const refetchPeople = useRefetchPeople();

  async function choose({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const file = target.files?.[0];
    // Or choosing the same file again would be no change.
    target.value = '';
    if (!file) return;
    const picture = await toSmallSquare(file);
    if (!picture) return void toast.error('This file is not a picture. Choose a PNG, JPEG, GIF or WebP.');
    await upload(`/api/users/${user.id}/avatar`, picture, { method: 'PUT' });
    refetchPeople();
    toast.success(t('Picture saved'));
  }

  return (
    <div className="row">
      <Avatar person={user} size="large" />
      {editable && (
        <div className="stack tight">
          <input
            ref={picker}
            hidden
            type="file"
            accept="image/*"
            aria-label={t('Picture')}
            onChange={choose}
          />
          <Button
            size="small"
            text={user.avatar ? t('Change picture') : t('Add picture')}
            onClick={() => picker.current?.click()}
          />
          {user.avatar && (
            <Button size="small" variant="minimal" text={t('Remove picture')} onClick={() => remove()} />
          )}
        </div>
      )}
    </div>
  );
}
