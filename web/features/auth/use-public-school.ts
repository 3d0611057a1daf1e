import { useEffect, useState } from 'react';
import { rest } from '../../apollo/rest';

interface PublicSchool {
  name: string;
  registrationOpen: boolean;
  setupNeeded: boolean;
  /** The school's sign-in provider, if it has one. */
  signOnName?: string;
}

/** Undefined until it is known. The public pages work without it, so a failure only leaves it so. */
export function usePublicSchool(): PublicSchool | undefined {
  const [school, setSchool] = useState<PublicSchool>();
  useEffect(() => {
    rest<PublicSchool>('GET', '/api/school/public', { anonymous: true, background: true }).then(
      setSchool,
      () => {},
    );
  }, []);
  return school;
}
