import { Button } from '@blueprintjs/core';
import { createContext, type ReactElement } from 'react';
import { t } from '../../../language/t';
import { WardDot } from '../../../ui/family/ward-dot';
import type { Ward } from '../../../ui/family/wards';

/** Gives the calendar's cards the children's colours, without a query for each card. */
export const WardsContext = createContext<readonly Ward[]>([]);

interface ChildFilterProps {
  wards: readonly Ward[];
  value: string;
  onChange: (id: string) => void;
}

/** Also the key to the colours. */
export function ChildFilter({ wards, value, onChange }: ChildFilterProps): ReactElement {
  const choices: (Omit<Ward, 'hue'> & { hue?: number })[] = [{ id: '', name: t('All') }, ...wards];
  return (
    <div className="row" role="group" aria-label={t('Child')}>
      {choices.map(({ id, name, hue }) => (
        <Button
          key={id}
          size="small"
          active={id === value}
          aria-pressed={id === value}
          icon={hue === undefined ? undefined : <WardDot hue={hue} />}
          text={<bdi>{name}</bdi>}
          onClick={() => onChange(id)}
        />
      ))}
    </div>
  );
}
