import { Button, Menu, MenuDivider, MenuItem, PopoverNext } from '@blueprintjs/core';
import { CaretDownIcon, DownloadIcon } from '@blueprintjs/icons';
import { Fragment, type ReactElement } from 'react';
import { download } from '../../apollo/files';
import { t } from '../../language/t';

type ExportQuery = Record<string, string | boolean | undefined>;

function save(query: ExportQuery): Promise<void> {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== '');
  const params = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return download(`/api/money/export?${params.toString()}`);
}

/** Offers each table, by its title, in both formats and with all its pages. */
export function ExportMenu({ tables }: { tables: Record<string, ExportQuery> }): ReactElement {
  const items = Object.entries(tables).map(([title, query]) => (
    <Fragment key={title}>
      <MenuDivider title={title} />
      <MenuItem
        text={t('Excel (.xlsx)')}
        aria-label={t('{title} for Excel', { title })}
        onClick={() => save({ ...query, format: 'xlsx' })}
      />
      <MenuItem
        text={t('CSV (.csv)')}
        aria-label={t('{title} as CSV', { title })}
        onClick={() => save({ ...query, format: 'csv' })}
      />
    </Fragment>
  ));
  return (
    <PopoverNext placement="bottom-end" arrow={false} animation="minimal" content={<Menu>{items}</Menu>}>
      <Button text={t('Export')} icon={<DownloadIcon />} endIcon={<CaretDownIcon />} />
    </PopoverNext>
  );
}
