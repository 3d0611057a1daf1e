import type { ReactElement } from 'react';
import type { Presence } from '../../apollo/schema.generated';
import { t } from '../../language/t';
import { StatusTag, type Tone } from '../../ui/display/status-tag';
import { formatEnum } from '../../ui/format';

export const PRESENCE_TONES: Record<Presence, Tone> = {
  PRESENT: 'success',
  LATE: 'warning',
  ABSENT: 'danger',
  EXCUSED: 'neutral',
};

export function PresenceTag({ presence }: { presence: Presence | null }): ReactElement {
  if (!presence) return <StatusTag>{t('Not marked')}</StatusTag>;
  return <StatusTag tone={PRESENCE_TONES[presence]}>{formatEnum(presence)}</StatusTag>;
}
