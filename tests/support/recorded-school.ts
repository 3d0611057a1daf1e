import { randomUUID } from 'node:crypto';
import { Client, ok } from './client';
import { linkGuardian } from './families';
import { draftsOf, issue, pay, setRate } from './money';
import type { HasId } from './replies';

const PASSWORD = 'a sample password';

export const RECORDED_AT = '2027-01-20T12:00:00.000Z';

export const RECORDED_QUERY = `{
  users { nodes { id name email roles timeZone active } }
  meetings(from: "2027-01-01T00:00:00Z", to: "2027-03-01T00:00:00Z") {
    id name start end status teacher { name } subjects { name } batch { name students { name } }
  }
  summaries(filter: { statuses: [SUBMITTED, APPROVED] }) { nodes { id status version minutes covered homework } }
  teacherHours(period: { from: "2027-01-01", until: "2027-01-31" }) { teacher { name } approvedMinutes }
  threads { nodes { name participants { name } messages { seq text sentAt attachment { name size } } } }
  invoices { nodes { number status payerName lines { description } total { amount currency } due { amount } } }
}`;

/** A small sample school with something of each kind, made through the public API. */
export async function fillRecordedSchool(admin: Client): Promise<void> {
  async function mutate(declarations: string, call: string, variables: object, caller = admin) {
    return (
      await caller.graphql<{ result: HasId }>(`mutation (${declarations}) { result: ${call} }`, variables)
    ).result;
  }
  async function create(noun: string, input: object): Promise<string> {
    const call = `${noun.toLowerCase()}Create(input: $input) { id }`;
    return (await mutate(`$input: ${noun}CreateInput!`, call, { input })).id;
  }
  function addPerson(role: string): Promise<string> {
    const name = role.toLowerCase();
    const login = { email: `${name}@example.com`, password: PASSWORD };
    return create('User', { name: `Sample ${name} Zoé`, roles: [role], timeZone: 'Asia/Dubai', ...login });
  }

  const teacherId = await addPerson('TEACHER');
  const studentId = await addPerson('STUDENT');
  const batchId = await create('Batch', {
    name: 'Sample batch',
    coordinatorIds: [await addPerson('COORDINATOR')],
    studentIds: [studentId],
    timeZone: 'Europe/Berlin',
    startDate: '2027-01-01',
  });
  await create('Class', {
    name: 'Sample class',
    batchId,
    teacherId,
    subjectIds: [await create('Subject', { name: 'Sample subject' })],
    slots: [{ weekday: 'MONDAY', time: '17:30', minutes: 60 }],
    from: '2027-01-04',
    until: '2027-02-01',
  });

  const teacher = new Client(admin.url);
  await ok(teacher.post('/api/authentication/login', { email: 'teacher@example.com', password: PASSWORD }));
  const [pending] = (await admin.graphql('{ summaries { nodes { id version } } }')).summaries.nodes;
  const attendance = [{ studentId, presence: 'LATE' }];
  const submitted = await mutate(
    '$id: ID!, $version: Int!, $input: SummaryInput!',
    'summarySubmit(id: $id, version: $version, input: $input) { id version }',
    {
      ...pending,
      input: { minutes: 55, covered: 'Sample fractions', homework: 'Sample page 12', attendance },
    },
    teacher,
  );
  await mutate('$id: ID!, $version: Int!', 'summaryApprove(id: $id, version: $version) { id }', submitted);

  const guardian = { id: await addPerson('GUEST') };
  await ok(linkGuardian(admin, { id: studentId }, guardian, true));
  await ok(setRate(admin, {}));
  const [draft] = await draftsOf(admin, guardian, '2027-01-19');
  await ok(issue(admin, draft!));
  await ok(pay(admin, guardian, '50', { paidOn: '2027-01-20' }));

  const group = await mutate('$ids: [ID!]!', 'groupCreate(name: "Sample group", memberIds: $ids) { id }', {
    ids: [teacherId, studentId],
  });
  const upload = `/api/services/chat/attachments?threadId=${group.id}&name=sample.txt` as const;
  const attachment = await ok(admin.post(upload, Buffer.from('Sample notes')));
  await mutate(
    '$id: ID!, $threadId: ID!, $attachmentId: ID',
    'messageSend(id: $id, threadId: $threadId, text: "Sample مرحبا 😀", attachmentId: $attachmentId) { id }',
    { id: randomUUID(), threadId: group.id, attachmentId: attachment.id },
  );
}
