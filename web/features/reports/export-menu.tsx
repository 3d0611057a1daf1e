import { Button, Menu, MenuItem, Popover } from '@blueprintjs/core';
import { CaretDownIcon, DownloadIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { download } from '../../apollo/files';
import { t } from '../../language/t';
import { useSelection } from './use-selection';

const FORMATS = { xlsx: t('Excel (.xlsx)'), csv: 'CSV (.csv)' };

/** Downloads every page of the table on screen. */
export function ExportMenu({
  table,
  more,
}: {
  table: string;
  more?: Record<string, string | boolean>;
}): ReactElement {
  const { link } = useSelection();
  const items = Object.entries(FORMATS).map(([format, text]) => (
    <MenuItem
      key={format}
      text={text}
      onClick={() => download(link('/api/services/report/export', { table, format, ...more }))}
    />
  ));
  return (
    <Popover minimal placement="bottom-end" content={<Menu>{items}</Menu>}>
      <Button icon={<DownloadIcon />} endIcon={<CaretDownIcon />} text={t('Export')} />
    </Popover>
  );
}
