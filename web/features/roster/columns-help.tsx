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
      description="Exports from Moodle, Canvas, OneRoster and Google Workspace work as they are."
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
          Email:
            'The one column that must be there. People are recognised by it, so importing twice is safe.',
          Name: 'In one column, or as First name and Last name.',
          Role: 'Such as Student or Teacher. Never an admin role.',
          Batch: 'Enrols a student from today. Separate several names with semicolons.',
          'External id': 'Recognises a student who has no email address.',
          Others:
            'Phone, Country, Time zone, Status, Guardian name and Guardian email. Passwords are never read.',
        }}
      />
    </Section>
  );
}
