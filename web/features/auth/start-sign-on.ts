import { rest } from '../../apollo/rest';
import { leaveForProvider } from '../../apollo/sign-on-trip';

export async function startSignOn(returnTo: string): Promise<void> {
  const { url } = await rest<{ url: string }>('POST', '/api/authentication/sign-on/start', {
    anonymous: true,
  });
  leaveForProvider(url, { purpose: 'signIn', returnTo });
}
