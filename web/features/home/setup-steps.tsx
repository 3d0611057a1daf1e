import { TickIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { BACKGROUND } from '../../apollo/request-link';
import { t } from '../../language/t';
import { LinkButton } from '../../ui/inputs/link-button';
import { Section } from '../../ui/layout/page';
import { Item, ItemList } from '../../ui/lists/item-list';
import { useSetupProgressQuery, type SetupProgressQuery } from './setup-steps.generated';

interface Step {
  title: string;
  detail: string;
  link: { to: string; text: string };
  isDone: (school: SetupProgressQuery) => boolean;
}

const STEPS: readonly Step[] = [
  {
    title: t('Invite your staff'),
    detail: t('Add teachers and coordinators. Each gets a link to choose a password.'),
    link: { to: '/people', text: t('Add people') },
    isDone: (school) => school.someTeacher.totalCount + school.someSuperTeacher.totalCount > 0,
  },
  {
    title: t('Bring in your students'),
    detail: t('Upload the spreadsheet that you already have, and check it line by line.'),
    link: { to: '/people/import', text: t('Import a roster') },
    isDone: (school) => school.someStudent.totalCount > 0,
  },
  {
    title: t('Enter what you teach'),
    detail: t('Subjects, and their chapters if you want to follow progress.'),
    link: { to: '/subjects', text: t('Add a subject') },
    isDone: (school) => school.subjects.length > 0,
  },
  {
    title: t('Make a batch'),
    detail: t('The students who learn together. One-to-one tutoring is a batch of one.'),
    link: { to: '/batches', text: t('Add a batch') },
    isDone: (school) => school.batches.totalCount > 0,
  },
  {
    title: t('Book its weekly class'),
    detail: t("Choose the batch, a teacher and times. It appears in everyone's calendar."),
    link: { to: '/classes/new', text: t('Book a class') },
    // Past classes count too, or the steps would come back each holiday.
    isDone: (school) => school.upcomingMeetings.totalCount + school.summaries.totalCount > 0,
  },
];

/** Leads an admin from an empty school to its first class, and then goes away. */
export function SetupSteps(): ReactElement | null {
  const { data } = useSetupProgressQuery({ context: BACKGROUND });
  const left = data ? STEPS.filter((step) => !step.isDone(data)) : [];
  if (left.length === 0) return null;

  return (
    <Section
      flush
      title={t('Set up your school')}
      description={t('{number} of {count} steps done', {
        number: STEPS.length - left.length,
        count: STEPS.length,
      })}
    >
      <ItemList>
        {STEPS.map((step, index) =>
          left.includes(step) ? (
            <Item
              key={step.title}
              start={<span className="step-mark tone-accent">{index + 1}</span>}
              title={step.title}
              detail={step.detail}
              end={<LinkButton {...step.link} intent={step === left[0] ? 'primary' : 'none'} />}
            />
          ) : (
            <Item
              key={step.title}
              start={
                <span className="step-mark tone-success">
                  <TickIcon size={14} title={t('Done')} />
                </span>
              }
              title={<span className="muted">{step.title}</span>}
            />
          ),
        )}
      </ItemList>
    </Section>
  );
}
