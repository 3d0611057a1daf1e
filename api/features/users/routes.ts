import { route } from '../../http/route';
import { hashPassword } from '../auth/passwords';
import { createUser } from './actions';
import { newUserShape, userShape } from './shapes';

export const userRoutes = [
  route({
    method: 'put',
    path: '/api/users/add',
    summary: 'Add a person',
    permission: 'USERS_MANAGE',
    body: newUserShape,
    output: userShape,
    handle: async ({ actor, body: { password, ...person }, write }) => {
      const passwordHash = password ? await hashPassword(password) : null;
      return write((tx) => createUser(tx, actor, { ...person, passwordHash }));
    },
  }),
];
