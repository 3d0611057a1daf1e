import { expect, test } from 'vitest';
import { useSchool } from '../../support/school';

const school = useSchool();
const UPDATE =
  'mutation ($id: ID!, $input: UserUpdateInput!) { userUpdate(id: $id, input: $input) { language } }';

test('a person chooses their own language, among those that the app speaks', async () => {
  const student = await school.add('STUDENT');
  const choose = (language: string) => student.graphql(UPDATE, { id: student.id, input: { language } });

  expect(await choose('AR')).toEqual({ userUpdate: { language: 'ar' } });
  await expect(choose('tlh')).rejects.toThrow(/en, de, es, ar/);
  expect((await student.get(`/api/users/${student.id}`)).body.language).toBe('ar');
});

test.each([
  [{}, 'Choose at least one role.'],
  [{ 'accept-language': 'fr' }, 'Choose at least one role.'],
  [{ 'accept-language': 'fr, de-AT;q=0.8, en;q=0.5' }, 'Wählen Sie mindestens eine Rolle.'],
])('with %o a refusal passes the gateway as "%s"', async (headers, message) => {
  const admin = await school.add('ADMIN');
  const body = { query: UPDATE, variables: { id: admin.id, input: { roles: [] } } };
  const answer = await admin.send('POST', '/graphql', { body, headers });
  expect(answer.body.errors).toMatchObject([{ message, extensions: { fields: { roles: message } } }]);
});
