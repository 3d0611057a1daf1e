import type { Page } from 'playwright-core';
import { matchPath } from 'react-router-dom';
import { beforeAll, expect, test } from 'vitest';
import { emailOf, SAMPLE_PASSWORD, type PersonKey } from '../../cli/demo/sample-people';
import { SIGN_ON_PATH } from '../../web/apollo/sign-on-trip';
import { features } from '../../web/app/features';
import { PUBLIC_PAGES } from '../../web/features/auth/public-pages';
import { COLOUR_RULES, seriousFaults, setTheme } from '../support/axe';
import { goWithinApp, screenshot, untilLoaded, useBrowsers } from '../support/browser';
import { openDirect, send } from '../support/chat';
import { ok } from '../support/client';
import type { GraphqlData } from '../support/replies';
import { useSchool } from '../support/school';
import { reviewSummary } from '../support/summaries';

const school = useSchool({ demo: true });
const browsers = useBrowsers(school);

// The page of single sign-on needs a provider, and is inspected in sign-in-methods.test.ts.
const PUBLIC_PATHS = [
  ...Object.keys(PUBLIC_PAGES)
    .filter((path) => path !== SIGN_ON_PATH)
    .map((path) => `${path}?token=sample`),
  '/401',
  '/404',
  '/500',
];

/** Who is shown which screens. `:name` stands for the id of something in the sample school. */
const TOURS = {
  admin: [
    '/',
    '/calendar',
    '/calendar?view=teachers',
    '/find-a-time',
    '/meetings/:meeting',
    '/classes/new?batch=:batch',
    '/classes/:class',
    '/classes/:class/edit',
    '/batches',
    '/batches/:batch',
    '/subjects',
    '/subjects/:subject',
    '/cover?tab=cancelled',
    '/cover?tab=cover',
    '/cover?tab=holidays',
    '/leave',
    '/leave/:leave',
    '/queue',
    '/summaries/:submitted',
    '/reports/class-log',
    '/reports/teacher-hours',
    '/reports/attendance',
    '/reports/coverage',
    '/reports/cancellations',
    '/reports/booked-share',
    '/reports/teacher-hours/rows?teacherId=:teacher',
    '/people',
    '/people/:teacher',
    '/people/:handedInBy',
    '/people/import',
    '/classes/import',
    '/subjects/import',
    '/people/mail-contacts',
    '/notifications',
    '/notifications/settings',
    '/chat-review',
    '/chat-review/:reviewable',
    '/audit',
    '/settings',
    '/api-tokens',
    '/webhooks',
    '/webhooks/:webhook',
  ],
  teacher: [
    '/',
    '/summaries',
    '/summaries/:unwritten',
    '/hand-ins',
    '/my-hours',
    '/homework/:setBy/:handedInBy',
    '/chat',
    '/chat/:thread',
    '/profile',
  ],
  student: ['/', '/absences', '/homework', '/past-classes'],
  guardian: ['/', '/calendar', '/invoices'],
  accountant: [
    '/',
    '/money',
    '/money/invoices',
    '/money/debts',
    '/money/income',
    '/money/rates',
    '/money/rates/import',
    '/money/settings',
    '/money/payers/:payer',
    '/invoices/:invoice',
    '/pay',
    '/pay/:statement',
  ],
} satisfies Partial<Record<PersonKey, string[]>>;

/** By screen, what a Root admin presses to open each dialog, drawer and menu. */
const OVERLAYS: Record<string, (string | RegExp)[][]> = {
  '/calendar?view=list': [[/^\d\d:\d\d–/], ['Theme settings']],
  '/meetings/:meeting': [['Reschedule'], ['Find cover'], ['Cancel meeting']],
  '/meetings/:past': [['Teacher no-show']],
  '/cover?tab=cancelled': [['Book a make-up'], ['Restore'], ['Cancel whole days'], ['Add a holiday']],
  '/leave': [['Enter leave'], ['Decline']],
  '/batches/:batch': [['Edit'], ['Enrol'], [/^Dates of/], ['More actions'], ['More actions', 'Archive']],
  '/subjects': [['Add subject']],
  '/subjects/:subject': [['Add chapters'], ['Edit'], [/^More actions for/, 'Edit']],
  '/people': [['Add person'], [/^Admit/]],
  '/people/:teacher': [['Edit'], ['More actions', 'Anonymise']],
  '/profile': [['Change password'], [/change email$/i], ['Set up']],
  '/api-tokens': [['Create token']],
  '/webhooks': [['Add webhook']],
};

const OVERLAY = ':is(.bp6-dialog, .bp6-drawer, .bp6-menu)';

let ids: Record<string, string>;

const login = (key: string) => ({ email: emailOf(key), password: SAMPLE_PASSWORD });

beforeAll(async () => {
  const teacher = school.visitor();
  const { id } = await ok(teacher.post('/api/authentication/login', login('teacher')));
  const own = await teacher.graphql<GraphqlData & { missing: GraphqlData['summaries'] }>(`{
    upcomingMeetings(first: 1) { nodes { id class { id } batch { id } } }
    summaries(filter: { statuses: [PENDING, DRAFT, REJECTED] }) { nodes { id } }
    missing: summaries(filter: { statuses: [PENDING, DRAFT] }) { nodes { meeting { id } } }
    threads { nodes { id } }
    homework(filter: { states: [HANDED_IN, RETURNED] }, order: NEWEST_FIRST) { nodes { summaryId student { id } } }
  }`);
  const all = await school.root.graphql(`{
    subjects { id }
    webhooks { id }
    summaries(filter: { statuses: [SUBMITTED] }) { nodes { id } }
    reviewableThreads { nodes { id } }
    invoices(status: ISSUED) { nodes { id payer { id } } }
    payStatements { nodes { id } }
    leaves(status: APPROVED) { nodes { id } }
  }`);
  const [meeting] = own.upcomingMeetings.nodes;
  ids = {
    teacher: id,
    meeting: meeting.id,
    class: meeting.class.id,
    batch: meeting.batch.id,
    unwritten: own.summaries.nodes[0].id,
    past: own.missing.nodes[0].meeting.id,
    setBy: own.homework.nodes[0].summaryId,
    handedInBy: own.homework.nodes[0].student.id,
    thread: own.threads.nodes[0].id,
    invoice: all.invoices.nodes[0].id,
    payer: all.invoices.nodes[0].payer.id,
    statement: all.payStatements.nodes[0].id,
    webhook: all.webhooks[0].id,
    subject: all.subjects[0].id,
    submitted: all.summaries.nodes[0].id,
    leave: all.leaves.nodes[0].id,
    reviewable: all.reviewableThreads.nodes[0].id,
  };
});

const withIds = (path: string) => path.replaceAll(/:(\w+)/g, (_, key) => ids[key]!);

function scrollsSideways(page: Page) {
  return page.evaluate(() =>
    [...document.querySelectorAll('html, main, .dialog-body')].some(
      (box) => box.scrollWidth > box.clientWidth,
    ),
  );
}

async function look(page: Page, name: string) {
  await (process.env.TOUR_SCREENSHOTS ? screenshot(page, `tour/${name}`) : untilLoaded(page));
}

/** Looks at one screen in both themes and at both widths. */
async function inspect(page: Page, who: string, path: string) {
  const name = `${who}${path.split('?')[0]}`.replaceAll(/\W+/g, '-');
  await page.setViewportSize({ width: 1360, height: 860 });
  await goWithinApp(page, withIds(path));
  await look(page, name);
  expect.soft(await page.getByRole('alertdialog').allInnerTexts(), `${path}: errors`).toEqual([]);
  expect.soft(await seriousFaults(page), `${path}: light`).toEqual([]);

  await setTheme(page, 'dark');
  await look(page, `${name}.dark`);
  expect.soft(await seriousFaults(page, { rules: COLOUR_RULES }), `${path}: dark`).toEqual([]);

  await setTheme(page, 'light');
  await page.setViewportSize({ width: 375, height: 740 });
  await look(page, `${name}.phone`);
  expect.soft(await scrollsSideways(page), `${path}: too wide for a phone`).toBe(false);
}

/** Opens a dialog, a drawer or a menu, looks at it in both themes, and closes it. */
async function inspectOverlay(page: Page, presses: (string | RegExp)[]) {
  for (const name of presses) {
    const named = { name, exact: true };
    const item = page.getByRole('menuitem', named);
    await (name === presses[0] ? page.getByRole('button', named).first() : item).click();
  }
  await page.locator(OVERLAY).last().waitFor();
  await expect.poll(() => page.locator(OVERLAY).count()).toBe(1);
  await untilLoaded(page);

  const what = `${new URL(page.url()).pathname}, ${presses.join(', ')}`;
  expect.soft(await seriousFaults(page), `${what}: light`).toEqual([]);
  await setTheme(page, 'dark');
  expect.soft(await seriousFaults(page, { rules: COLOUR_RULES }), `${what}: dark`).toEqual([]);
  await setTheme(page, 'light');
  expect.soft(await scrollsSideways(page), `${what}: too wide for a phone`).toBe(false);

  await page.keyboard.press('Escape');
  await page.locator(OVERLAY).waitFor({ state: 'detached' });
}

test('the tours leave out no route', () => {
  const toured = Object.values(TOURS).flatMap((paths) => paths.map((path) => path.split('?')[0]!));
  const routes = features.flatMap((feature) => feature.routes ?? []).map(({ path }) => path);
  expect(routes.filter((route) => !toured.some((path) => matchPath(route, path)))).toEqual([]);
});

test('the inspection notices a fault, in either theme', async () => {
  const page = await browsers.visit('/404');
  await untilLoaded(page);
  await page.locator('h1').evaluate((heading) => (heading.style.color = 'var(--surface-hover)'));
  expect(await seriousFaults(page)).toEqual([expect.stringContaining('color-contrast')]);
  await setTheme(page, 'dark');
  expect(await seriousFaults(page, { rules: COLOUR_RULES })).toHaveLength(1);
});

test('and within an overlay', async () => {
  const page = await browsers.visit('/404');
  await page.getByRole('button', { name: 'Theme settings' }).click();
  await page.getByText('Language', { exact: true }).evaluate((label) => (label.style.color = '#eee'));
  await expect.poll(() => seriousFaults(page)).toEqual([expect.stringContaining('color-contrast')]);
});

test('a new message is announced to screen readers, on any screen', async () => {
  const page = await browsers.open(login('teacher'), '/profile');
  await untilLoaded(page);
  await send(school.root, await openDirect(school.root, { id: ids.teacher! }), 'A sample message');
  await page.locator('[aria-live="polite"]').getByText(`New message from ${school.root.name}`).waitFor();
});

test("so is someone else's decision in the queue", async () => {
  const page = await browsers.open(login('admin'), '/queue');
  await untilLoaded(page);
  const { summary } = await school.root.graphql(`{ summary(id: "${ids.submitted}") { id version } }`);
  await reviewSummary(school.root, summary);
  await page.locator('[aria-live="polite"]').getByText(`${school.root.name} reviewed it`).waitFor();
});

test('opened by its address, the cover page starts on the meetings that need cover', async () => {
  const page = await browsers.open(login('admin'), '/cover');
  await page.getByRole('link', { name: 'Hand over class' }).first().waitFor();
});

test('right to left, the layout is mirrored and still fits', async () => {
  const page = await browsers.open(login('coordinator'), '/', { direction: 'rtl' });
  for (const path of ['/', '/calendar', '/queue', '/people', '/reports/teacher-hours', '/chat']) {
    await goWithinApp(page, path);
    await look(page, `rtl${path.replaceAll('/', '-')}`);
    expect((await page.locator('main').boundingBox())?.x, path).toBe(0);
    expect(await scrollsSideways(page), path).toBe(false);
  }
});

test('the public pages have no serious fault in either theme, and fit a phone', async () => {
  const page = await browsers.visit('/');
  await untilLoaded(page);
  for (const path of PUBLIC_PATHS) await inspect(page, 'public', path);
});

test.each(Object.entries(TOURS))(
  "the %s's screens have no serious fault in either theme, and fit a phone",
  { timeout: 600_000 },
  async (who, paths) => {
    const page = await browsers.open(login(who));
    for (const path of paths) {
      await inspect(page, who, path);
      expect.soft(await page.locator('.error-message').count(), `${path}: an error page`).toBe(0);
    }
  },
);

test(
  'dialogs, drawers and menus have no serious fault in either theme, fit a phone, and close on Escape',
  { timeout: 600_000 },
  async () => {
    const page = await browsers.open(login('root'), '/', { viewport: 'phone' });
    await inspectOverlay(page, ['Menu']);
    for (const [path, overlays] of Object.entries(OVERLAYS)) {
      await goWithinApp(page, withIds(path));
      for (const presses of overlays) await inspectOverlay(page, presses);
    }
  },
);

test.each(['light', 'dark'] as const)('the explorer has no serious fault in the %s theme', async (theme) => {
  const page = await browsers.open(login('teacher'), '/profile', { theme });
  await page.goto('/explorer');
  await page.locator('.view-line', { hasText: 'WhoAmI' }).waitFor();
  await page.getByRole('button', { name: /^Run/ }).first().click();
  await page.locator('.result-window .view-line', { hasText: 'Tariq' }).waitFor();
  expect(await seriousFaults(page)).toEqual([]);
});
