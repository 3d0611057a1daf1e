/** The access cookie lasts 15 minutes, so a refusal is worth one refresh and one more try. */
export async function fetchSignedIn(...request: Parameters<typeof fetch>): Promise<Response> {
  const response = await fetch(...request);
  if (!(await needsLogin(response))) return response;
  const refreshed = await fetch('/api/authentication/refresh-token');
  return refreshed.ok ? fetch(...request) : response;
}

async function needsLogin(response: Response): Promise<boolean> {
  if (response.status === 401) return true;
  const body = (await response
    .clone()
    .json()
    .catch(() => ({}))) as { errors?: { extensions?: { code?: string } }[] };
  return body.errors?.some((error) => error.extensions?.code === 'UNAUTHENTICATED') ?? false;
}

export type Standing = 'staff' | 'notStaff' | 'signedOut' | 'unknown';

export async function readStanding(): Promise<Standing> {
  const response = await fetchSignedIn('/api/authentication/access').catch(() => undefined);
  if (response?.status === 401) return 'signedOut';
  if (!response?.ok) return 'unknown';
  const { staff } = (await response.json()) as { staff: boolean };
  return staff ? 'staff' : 'notStaff';
}
