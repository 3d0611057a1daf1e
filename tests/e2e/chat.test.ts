import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { expectSoundDialog } from '../support/axe';
import { pick, screenshot, useBrowsers } from '../support/browser';
import { createGroup, openDirect, removeFromGroup, send, setDirectChatWithStudents } from '../support/chat';
import { act, box, history, listed, message, sentTexts } from '../support/chat-page';
import { chooseAction, press, sendInChat } from '../support/page';
import { PNG } from '../support/people';
import { useSchool, type Member } from '../support/school';
import { addBatch, addClass, comingWeeks } from '../support/timetable';

const school = useSchool();
const browsers = useBrowsers(school);

let coordinator: Member;
let teacher: Member;
let student: Member;
let batch: { id: string; name: string };

beforeAll(async () => {
  coordinator = await school.add('COORDINATOR', { name: 'Carla Sample' });
  teacher = await school.add('TEACHER', { name: 'Tariq Sample' });
  student = await school.add('STUDENT', { name: 'Sana Sample' });
  batch = await addBatch(coordinator, { coordinators: [coordinator], students: [student] });
  await addClass(school.root, { batch, teacher, ...comingWeeks(school) });
});

test('three people hold a conversation in a new group', async () => {
  const carla = await browsers.open(coordinator, '/chat');
  const tariq = await browsers.open(teacher, '/chat', { theme: 'dark' });
  const sana = await browsers.open(student, '/');

  await carla.getByRole('button', { name: 'New', exact: true }).click();
  await carla.getByRole('menuitem', { name: 'New group' }).click();
  await carla.getByRole('dialog').getByLabel('Name').fill('Algebra help');
  await pick(carla, 'Members', 'Tariq Sample', 'Sana Sample');
  await screenshot(carla, 'chat-new-group');
  await expectSoundDialog(carla);
  await carla.getByRole('button', { name: 'Create' }).click();
  await carla.getByText('admins can read this chat').waitFor();
  await sendInChat(carla, 'Welcome, both of you');

  await expect.poll(() => sana.title()).toMatch(/^\(1\) /);
  await screenshot(sana, 'chat-today');
  await sana
    .getByRole('region', { name: 'Unread messages' })
    .getByRole('link', { name: 'Algebra help' })
    .click();
  await carla.getByText('Seen by Sana Sample').waitFor();
  await listed(tariq, 'Algebra help').click();
  await carla.getByText('Seen by Sana Sample and Tariq Sample').waitFor();

  await box(sana).pressSequentially('Is');
  await tariq.getByText('Sana Sample is typing…').waitFor();
  await sendInChat(sana, 'Is question 4 for tomorow?');
  await act(tariq, 'Is question 4 for tomorow?', 'Reply');
  await tariq.keyboard.insertText('Yes, see https://example.com/algebra.');
  await tariq.keyboard.press('Enter');
  const link = carla.getByRole('link', { name: 'https://example.com/algebra', exact: true });
  expect(await link.getAttribute('href')).toBe('https://example.com/algebra');

  await act(sana, 'Is question 4 for tomorow?', 'Edit');
  await sana.getByRole('textbox', { name: 'Edit your message' }).fill('Is question 4 for tomorrow?');
  await sana.keyboard.press('Enter');
  await carla.locator('.message-quote', { hasText: 'for tomorrow?' }).waitFor();

  await sendInChat(sana, 'شكرا جزيلا، سأحله الليلة!');
  const arabic = message(carla, 'شكرا جزيلا، سأحله الليلة!').locator('.prose');
  expect(await arabic.evaluate((text) => text.matches(':dir(rtl)'))).toBe(true);

  await sana.locator('input[type=file]').setInputFiles([
    { name: 'homework.png', mimeType: 'image/png', buffer: PNG },
    { name: 'page 2.png', mimeType: 'image/png', buffer: PNG },
    { name: 'Résumé.txt', mimeType: 'text/plain', buffer: Buffer.from('Sample notes') },
  ]);
  await sana.getByRole('button', { name: 'Remove the attachment Résumé.txt' }).waitFor();
  await screenshot(sana, 'chat-attaching');
  await sendInChat(sana, 'My working');
  const picture = tariq.getByRole('img', { name: 'homework.png' });
  await expect
    .poll(() => picture.evaluate((image) => (image as unknown as { naturalWidth: number }).naturalWidth))
    .toBe(1);
  await sana.getByRole('img', { name: 'homework.png' }).click();
  await expectSoundDialog(sana);
  await press(sana, 'Close');
  await act(sana, 'My working', 'Seen by');
  await expectSoundDialog(sana);
  await press(sana, 'Close');

  await sendInChat(tariq, 'Wrong chat');
  await act(tariq, 'Wrong chat', 'Delete');
  await tariq.getByRole('alertdialog').getByRole('button', { name: 'Delete' }).click();
  await history(carla).getByText('Message deleted').waitFor();
  await screenshot(carla, 'chat-group');
  await screenshot(tariq, 'chat-group-dark');

  await carla.getByRole('searchbox').fill('question 4');
  await carla
    .getByRole('list', { name: 'Messages found' })
    .locator('mark', { hasText: 'question 4' })
    .click();
  await carla.locator('.message.flash', { hasText: 'for tomorrow?' }).waitFor();
  await screenshot(carla, 'chat-search');
  await act(sana, 'Is question 4 for tomorrow?', 'Edit');
  await sana.getByRole('textbox', { name: 'Edit your message' }).fill('Is it for tomorrow?');
  await sana.keyboard.press('Enter');
  await carla.getByText('Nothing matches').waitFor();

  await act(sana, 'Is it for tomorrow?', 'Edit');
  await act(sana, 'Is it for tomorrow?', 'Delete');
  await sana.getByRole('alertdialog').getByRole('button', { name: 'Delete' }).click();
  await box(sana).waitFor();

  await carla.goto(`/batches/${batch.id}`);
  await carla.getByRole('link', { name: 'Group chat' }).click();
  await carla.getByText('3 members · Follows the batch').waitFor();
  await listed(sana, batch.name).waitFor();
});

test('someone who is removed loses the open group at once, and the others go on', async () => {
  const group = await createGroup(coordinator, [teacher, student], 'Project');
  await send(teacher, group, 'before');
  const [carla, tariq, sana] = [
    await browsers.open(coordinator, `/chat/${group.id}`),
    await browsers.open(teacher, `/chat/${group.id}`),
    await browsers.open(student, `/chat/${group.id}`),
  ];
  await message(sana, 'before').waitFor();

  await carla.getByRole('button', { name: 'Members' }).click();
  await screenshot(carla, 'chat-members');
  await expectSoundDialog(carla);
  await carla.getByRole('button', { name: 'Remove Sana Sample' }).click();
  await carla.getByRole('alertdialog').getByRole('button', { name: 'Remove' }).click();
  await sana.getByText('You are not in this chat').waitFor();
  await listed(sana, 'Project').waitFor({ state: 'detached' });
  await tariq.getByText('2 members').waitFor();
  await sendInChat(tariq, 'after');
  await message(carla, 'after').waitFor();
  expect(await sentTexts(sana)).toEqual([]);

  await pick(carla, 'Add people', 'Sana Sample');
  await carla.getByRole('button', { name: 'Add', exact: true }).click();
  await expect.poll(() => sentTexts(sana)).toEqual(['before', 'after']);

  await press(carla, 'Close');
  await chooseAction(carla, 'Chat options', 'Rename');
  await expectSoundDialog(carla);
});

test('the last adult is warned before leaving, the group pauses, and an admin adds another', async () => {
  const classmates = [await school.add('STUDENT'), await school.add('STUDENT')];
  const group = await createGroup(school.root, [coordinator, student, ...classmates], 'Study circle');
  await removeFromGroup(coordinator, group, school.root);
  const carla = await browsers.open(coordinator, `/chat/${group.id}`);
  const sana = await browsers.open(student, `/chat/${group.id}`, { viewport: 'phone' });
  const admin = await browsers.open(school.root, '/chat-review?view=paused');
  await admin.getByText('No group needs an adult').waitFor();

  await chooseAction(carla, 'Chat options', 'Leave group');
  await carla.getByText('You are the last member of staff here').waitFor();
  await screenshot(carla, 'chat-last-adult');
  await carla.getByRole('alertdialog').getByRole('button', { name: 'Leave' }).click();
  await sana.getByText('paused until a member of staff joins').waitFor();
  await admin.getByRole('button', { name: 'Needs an adult 1' }).waitFor();

  await press(admin, 'Add an adult');
  await pick(admin, 'Member of staff', 'Tariq Sample');
  await screenshot(admin, 'chat-add-adult');
  await expectSoundDialog(admin);
  await admin.getByRole('dialog').getByRole('button', { name: 'Add', exact: true }).click();
  await box(sana).waitFor();
  await admin.getByText('No group needs an adult').waitFor();

  await admin.goto(`/chat-review/${group.id}`);
  await press(admin, 'Close group');
  await admin.getByRole('alertdialog').getByRole('button', { name: 'Close group' }).click();
  await sana.getByText('An admin has closed this group.').waitFor();
  await screenshot(admin, 'chat-closed-group');
});

test('on a phone, a student writes to her teacher and reports his answer, and an admin hides it', async () => {
  const sana = await browsers.open(student, '/chat', { viewport: 'phone' });
  await screenshot(sana, 'chat-list-phone');
  await sana.getByRole('button', { name: 'New chat' }).tap();
  const contacts = sana.getByRole('dialog').locator('.chat-row-title');
  await expect.poll(() => contacts.allTextContents()).toEqual(['Carla Sample', 'Tariq Sample']);
  await screenshot(sana, 'chat-contacts-phone');
  await expectSoundDialog(sana);
  await contacts.last().tap();
  await box(sana).fill(`Hello ${'o'.repeat(80)}`);
  await sana.getByRole('button', { name: 'Send' }).tap();
  await sana.getByText('Sent').waitFor({ state: 'attached' });

  const admin = await browsers.open(school.root, '/chat-review');
  await admin.getByText('No reports to review').waitFor();
  await send(teacher, await openDirect(teacher, student), 'An unkind sample');
  await act(sana, 'An unkind sample', 'Report');
  await sana.getByLabel('What is wrong?').fill('It upset me');
  await expectSoundDialog(sana);
  await sana.getByRole('dialog').getByRole('button', { name: 'Report' }).tap();
  await sana.getByText('An admin will look at it').waitFor();
  await screenshot(sana, 'chat-phone');
  expect(await history(sana).evaluate((list) => list.scrollWidth)).toBeLessThanOrEqual(375);

  await admin.getByText('It upset me').waitFor();
  await screenshot(admin, 'chat-review');
  await admin.getByRole('link', { name: 'Read the chat' }).click();
  await admin
    .locator('[aria-current=true]', { hasText: 'An unkind sample' })
    .getByRole('button', { name: 'Hide' })
    .click();
  await admin.getByRole('alertdialog').getByRole('button', { name: 'Hide' }).click();
  await admin.getByText('Hidden from members').waitFor();
  await screenshot(admin, 'chat-transcript');

  await history(sana).getByText('Hidden by an admin').waitFor();
  await sana.getByRole('link', { name: 'Back to your chats' }).tap();
  await listed(sana, 'Hidden by an admin').tap();

  await box(sana).fill('too');
  await box(sana).press('Enter');
  await box(sana).pressSequentially('late');
  expect(await box(sana).inputValue()).toBe('too\nlate');
  await setDirectChatWithStudents(school.root, false);
  onTestFinished(() => setDirectChatWithStudents(school.root, true));
  await sana.getByRole('button', { name: 'Send' }).tap();
  await sana.locator('.notice', { hasText: 'turned off' }).waitFor();
  await message(sana, 'too late').getByText('Not sent').waitFor();
  await screenshot(sana, 'chat-closed-phone');
});
