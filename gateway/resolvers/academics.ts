import type { Resolvers } from '../schema.generated';
import { idToFind } from './ids';

export const academicResolvers: Resolvers = {
  Query: {
    subjects: (_root, query, { rest }) => rest.get('/api/academics/subjects', { query }),
    subject: (_root, { id }, { rest }) =>
      rest.find('/api/academics/subjects/{id}', { path: { id: idToFind(id) } }),
  },
  Mutation: {
    subjectCreate: (_root, { input }, { rest }) =>
      rest.post('/api/academics/subjects/chapters', { body: input }),
    subjectUpdate: (_root, { id, input }, { rest }) =>
      rest.put('/api/academics/subjects', { body: { id, ...input } }),
    subjectDelete: (_root, query, { rest }) => rest.delete('/api/academics/subjects', { query }),
    chaptersAdd: (_root, body, { rest }) => rest.post('/api/academics/chapters', { body }),
    chaptersReorder: (_root, body, { rest }) => rest.put('/api/academics/chapters/order', { body }),
    chapterUpdate: (_root, { id, input }, { rest }) =>
      rest.put('/api/academics/chapters', { body: { id, ...input } }),
    chapterDelete: (_root, query, { rest }) => rest.delete('/api/academics/chapters', { query }),
  },
  Subject: {
    chapters: ({ id }, _args, { load }) =>
      load.many('/api/academics/chapters', id, { by: 'subjectId', param: 'subjectIds' }),
  },
};
