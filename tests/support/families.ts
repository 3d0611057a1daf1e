import { ok, type Client } from './client';
import type { Member, School } from './school';

interface HasId {
  id: string;
}

export function linkGuardian(by: Client, student: HasId, guardian: HasId, pays?: boolean) {
  return by.put(`/api/users/${student.id}/guardians`, { guardianId: guardian.id, pays });
}

/** A guardian of these students, signed in. */
export async function addGuardian(school: School, wards: HasId[], details = {}): Promise<Member> {
  const guardian = await school.add('GUEST', { name: 'Sample guardian', ...details });
  for (const ward of wards) await ok(linkGuardian(school.root, ward, guardian));
  return guardian;
}

export function guardiansOf(viewer: Client, student: HasId) {
  return ok(viewer.get(`/api/families/guardians?ids=${student.id}`));
}
