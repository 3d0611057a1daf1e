import type { Language } from '../../languages/list';
import type { Client } from './client';

const UPDATE = 'mutation ($id: ID!, $input: UserUpdateInput!) { userUpdate(id: $id, input: $input) { id } }';

export async function chooseLanguage(person: Client & { id: string }, language: Language) {
  await person.graphql(UPDATE, { id: person.id, input: { language } });
}
