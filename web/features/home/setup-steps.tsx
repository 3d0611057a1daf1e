import { DownloadIcon, TickIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { BACKGROUND } from '../../apollo/request-link';
import { useViewer } from '../../apollo/viewer';
import { t } from '../../language/t';
import { LinkButton } from '../../ui/inputs/link-button';
import { Section } from '../../ui/layout/page';
import { Item, ItemList } from '../../ui/lists/item-list';
import { useSetupProgressQuery, type SetupProgressQuery } from './setup-steps.generated';

/** What a school is called until someone names it. */
const UNNAMED = 'Classwire';

interface Step {
  title: string;
  detail: string;
  link: { to: string; text: string };
  /** The way without a file. */
  alternative?: { to: string; text: string };
  sample?: { href: string; text: string };
  isDone: (school: SetupProgressQuery & { name: string }) => boolean;
}

const STEPS: readonly Step[] = [
  {
    title: t('Name your school'),
    detail: t('Its name heads the app and its mail. Check its time zone too.'),
    link: { to: '/settings', text: t('Open the settings') },
    isDone: (school) => school.name !== UNNAMED,
  },
  {
    title: t('Bring in teachers and students'),
    detail: t('Upload the spreadsheet that you already have. Guardians and batches come with it.'),
    link: { to: '/people/import', text: t('Import a roster') },
    alternative: { to: '/people', text: t('Add people') },
    sample: { href: '/samples/roster.csv', text: t('Sample roster') },
    isDone: ({ someTeacher, someSuperTeacher, someStudent }) =>
      someTeacher.totalCount + someSuperTeacher.totalCount > 0 && someStudent.totalCount > 0,
  },
  {
    title: t('Enter what you teach'),
    detail: t('Subjects, and their chapters if you want to follow progress.'),
    link: { to: '/subjects/import', text: t('Import subjects') },
    alternative: { to: '/subjects', text: t('Add a subject') },
    sample: { href: '/samples/subjects.csv', text: t('Sample subjects') },
    isDone: (school) => school.subjects.length > 0,
  },
  {
    title: t('Put in your week'),
    detail: t("From a spreadsheet or a calendar's export. Each class appears in everyone's calendar."),
    link: { to: '/classes/import', text: t('Import a timetable') },
    alternative: { to: '/classes/new', text: t('Book a class') },
    sample: { href: '/samples/timetable.csv', text: t('Sample timetable') },
    // Past classes count too, or the step would come back each holiday.
    isDone: (school) => school.upcomingMeetings.totalCount + school.summaries.totalCount > 0,
  },
  {
    title: t('Approve the first summary'),
    detail: t(
      'After a class, its teacher says who came and what was covered. Once approved, that reaches families, reports and invoices.',
    ),
    link: { to: '/queue', text: t('Review summaries') },
    isDone: (school) => school.approved.totalCount > 0,
  },
];

/** Leads an admin from an empty school to its first approved summary, and then goes away. */
export function SetupSteps(): ReactElement | null {
  const { name } = useViewer().school;
  const { data } = useSetupProgressQuery({ context: BACKGROUND });
  if (!data || data.approved.totalCount > 0) return null;
  const left = STEPS.filter((step) => !step.isDone({ ...data, name }));

  return (
    <Section
      flush
      title={t('Set up your school')}
      description={t('{done} of {count, plural, one {# step} other {# steps}} done', {
        done: STEPS.length - left.length,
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
              detail={<StepDetail {...step} />}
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

function StepDetail({ detail, alternative, sample }: Step): ReactElement {
  return (
    <>
      {detail}
      {alternative && sample && (
        <div className="row step-links">
          <a href={sample.href} download>
            <DownloadIcon size={12} /> {sample.text}
          </a>
          <Link to={alternative.to}>{alternative.text}</Link>
        </div>
      )}
    </>
  );
}
