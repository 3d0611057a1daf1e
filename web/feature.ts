import type { TypePolicies } from '@apollo/client';
import type { ComponentType, ReactElement } from 'react';
import type { Permission, Role } from './apollo/schema.generated';
import type { Viewer } from './apollo/viewer';
import type { RecordFields } from './live/records';
import type { Stream } from './live/stream';
import type { MenuLabel } from './ui/settings/navigation-labels';

/** Who is offered something: holders of a permission, or whoever passes a test. */
type Access = Permission | 'everyone' | ((viewer: Viewer) => boolean);

/** `() => import('./people-page').then((module) => module.PeoplePage)` */
export type LoadComponent = () => Promise<ComponentType>;

export interface MenuItem {
  /** Also decides the item's group and place. */
  label: MenuLabel;
  path: string;
  /** Other paths whose screens belong to this item. */
  also?: readonly string[];
  icon: ReactElement;
  access: Access;
  /** A hook that gives the badge's number, from a background query. Zero shows no badge. */
  useCount?: () => number | undefined;
  /** Not a route of this app: opens in a new tab. */
  external?: boolean;
}

export interface HomeCard {
  column: 'main' | 'side';
  /** Lower comes first. */
  order: number;
  access: Access;
  /** Renders a `Section`, or nothing. */
  load: LoadComponent;
}

export interface PersonSectionProps {
  person: { id: string; name: string; roles: readonly Role[]; timeZone: string; manageable: boolean };
}

/** A card on a person's page, below their details. */
export interface PersonSection extends Omit<HomeCard, 'load'> {
  /** Shown for a person who has any of these roles. Without it, for everyone. */
  roles?: readonly Role[];
  /** Renders a `Section`, or nothing. */
  load: () => Promise<ComponentType<PersonSectionProps>>;
}

/** What a feature adds to the app. Every signed-in person downloads this module, so it stays small. */
export interface Feature {
  routes?: readonly { path: string; access: Access; load: LoadComponent }[];
  menu?: readonly MenuItem[];
  homeCards?: readonly HomeCard[];
  personSections?: readonly PersonSection[];
  /** Mounted on every signed-in screen, for work that must go on while the feature's pages are closed. */
  background?: { access: Access; load: LoadComponent };
  streams?: readonly Stream[];
  /** What to read again when `recordEvents` says that a kind of record has changed. */
  recordFields?: RecordFields;
  typePolicies?: TypePolicies;
}

export function hasAccess(viewer: Viewer, access: Access): boolean {
  if (typeof access === 'function') return access(viewer);
  return access === 'everyone' || viewer.can(access);
}
