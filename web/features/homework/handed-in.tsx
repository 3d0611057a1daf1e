import { Button } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { t } from '../../language/t';
import { FileList } from '../../ui/files/file-list';
import { useFormat } from '../../ui/format';
import { Section } from '../../ui/layout/page';
import type { HandInFragment } from './homework.generated';

export function HandedIn({
  handIn,
  onChange,
}: {
  handIn: HandInFragment;
  onChange?: () => void;
}): ReactElement {
  const format = useFormat();
  const { text, files, handedInAt, handedInBy } = handIn;
  return (
    <Section
      title={t('What was handed in')}
      description={[format.dateTime(handedInAt), handedInBy?.name].filter(Boolean).join(' · ')}
      actions={onChange && <Button text={t('Change')} onClick={onChange} />}
    >
      {text && <div className="prose">{text}</div>}
      <FileList files={files} />
    </Section>
  );
}
