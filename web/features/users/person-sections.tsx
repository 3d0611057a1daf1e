import { createContext, useContext, type ReactElement } from 'react';
import { useViewer } from '../../apollo/viewer';
import { hasAccess, type PersonSection, type PersonSectionProps } from '../../feature';
import { CardColumns } from '../../ui/layout/card-columns';

/** The app fills this from its list of features, which this feature may not import. */
export const PersonSectionsContext = createContext<readonly PersonSection[]>([]);

export function PersonSections({ person }: PersonSectionProps): ReactElement | null {
  const viewer = useViewer();
  const sections = useContext(PersonSectionsContext);
  const shows = ({ access, roles }: PersonSection): boolean =>
    hasAccess(viewer, access) && (roles?.some((role) => person.roles.includes(role)) ?? true);

  if (!sections.some(shows)) return null;
  return <CardColumns cards={sections} shows={shows} cardProps={{ person }} />;
}
