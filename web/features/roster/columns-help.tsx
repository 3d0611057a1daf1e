import { AnchorButton } from '@blueprintjs/core';
import { DownloadIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { Facts } from '../../ui/display/facts';
import { Section } from '../../ui/layout/page';

const TEMPLATE =
  'Name,Email,Role,Batch,External id,Phone,Country,Time zone,Status,Guardian name,Guardian email\r\n';

export function ColumnsHelp(): ReactElement {
  return (
    <Section
      title="What the file can hold"
      description="Exports from Moodle, Canvas, OneRoster and Google Workspace work as they are. Headings may also be in Spanish, French, German or Arabic."
      actions={
        <AnchorButton
          role="link"
          icon={<DownloadIcon />}
          text="Empty template"
          download="roster.csv"
          href={`data:text/csv,${encodeURIComponent(`\uFEFF${TEMPLATE}`)}`}
        />
      }
    >
      <Facts
        facts={{
          Email: 'People are recognised by it, so importing twice is safe. Only a student may have none.',
          Name: 'In one column, or as First name and Last name.',
          Role: 'Such as Student or Teacher. Never an admin role.',
          Batch: 'Enrols a student from today. Separate several names with semicolons, or give each a row.',
          'External id':
            'Recognises a student without an address, as their name with a Guardian email also does.',
          Others:
            'Phone, Country, Time zone, Status, Guardian name and Guardian email. Passwords are never read.',
        }}
      />
    </Section>
  );
}
