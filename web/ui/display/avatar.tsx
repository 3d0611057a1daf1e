import { useState, type ReactElement, type ReactNode } from 'react';
import type { Tone } from './status-tag';
import './avatar.css';

const TONES: readonly Tone[] = ['accent', 'success', 'warning', 'danger', 'violet'];

interface Pictured {
  name: string;
  avatar?: string | null;
}

function initials(name: string): string {
  const letters = name.match(/(?<=^|\s)\p{L}/gu) ?? [];
  return [letters[0], letters.slice(1).at(-1)].join('').toUpperCase();
}

function toneOf(name: string): Tone | undefined {
  const sum = [...name].reduce((total, letter) => total + (letter.codePointAt(0) ?? 0), 0);
  return TONES[sum % TONES.length];
}

interface AvatarProps {
  person: Pictured;
  size?: 'small' | 'medium' | 'large';
  online?: boolean;
}

/** A picture, or initials. It is decoration: put the name beside it. */
export function Avatar({ person: { name, avatar }, size = 'medium', online }: AvatarProps): ReactElement {
  const [broken, setBroken] = useState<string>();
  const picture = avatar !== broken && avatar;
  return (
    <span
      className={`avatar avatar-${size} tone-${toneOf(name)}`}
      data-initials={picture ? undefined : initials(name)}
      aria-hidden
    >
      {picture && <img src={picture} alt="" loading="lazy" onError={() => setBroken(picture)} />}
      {online && <span className="avatar-online" />}
    </span>
  );
}

/** An avatar and a name, with an optional second line. */
export function PersonLabel({ person, detail }: { person: Pictured; detail?: ReactNode }): ReactElement {
  return (
    <span className="person-label">
      <Avatar person={person} size={detail ? 'medium' : 'small'} />
      <span>
        <bdi>{person.name}</bdi>
        {detail && <span className="person-detail muted small">{detail}</span>}
      </span>
    </span>
  );
}
