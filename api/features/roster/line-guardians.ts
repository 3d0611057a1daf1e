import type { Questions } from '../../platform/sheets/questions';
import { quote } from '../../platform/sheets/report';
import { countsAsGuardian } from './doubts';
import { GUARDIAN_SLOTS } from './guardian-fields';
import type { RosterLine } from './read-roster';
import { addressIn, digitsAsTyped, hasDamagedLetters, lineOfText, nameIn } from './values';

export interface LineGuardian {
  email: string;
  name?: string;
  phone?: string;
}

interface LineGuardians {
  /** From the columns of the first guardian, whom the student's record names. It may lack an address. */
  first: Partial<LineGuardian>;
  guardians: LineGuardian[];
  warnings: string[];
}

/** The guardians that stand on a student's line. */
export function readLineGuardians(cells: RosterLine['cells'], questions: Questions): LineGuardians {
  const read: LineGuardians = { first: {}, guardians: [], warnings: [] };

  function usable(
    what: string,
    text: string | undefined,
    parse: (text: string) => string | undefined,
  ): string | undefined {
    const value = text ? parse(text) : undefined;
    if (text && !value)
      read.warnings.push(`${quote(text)} is not a usable guardian's ${what}, so it is left out.`);
    return value;
  }

  for (const slot of GUARDIAN_SLOTS) {
    const typedName = nameIn(
      cells[`${slot}Name`]?.[0],
      cells[`${slot}GivenName`]?.[0],
      cells[`${slot}FamilyName`]?.[0],
    );
    const [typedEmail, another] = new Set(cells[`${slot}Email`]);
    const typedPhone = cells[`${slot}Phone`]?.[0];
    const who = typedName || (typedEmail ?? typedPhone);
    if (!who) continue;

    const doubt =
      slot === 'contact' && cells.relationship?.find((word) => !countsAsGuardian(word, questions));
    if (doubt) {
      read.warnings.push(`${quote(who)} is marked ${quote(doubt)}, and so is not made a guardian.`);
      continue;
    }

    const name = usable('name', typedName, (text) =>
      hasDamagedLetters(text) ? undefined : lineOfText(text),
    );
    const email = usable('address', typedEmail, addressIn);
    const phone = usable('phone number', typedPhone, digitsAsTyped);
    if (slot === 'guardian') read.first = { name, email };
    if (email) read.guardians.push({ email, name, phone });
    else if (!typedEmail && (phone ?? slot !== 'guardian')) {
      const lost = slot === 'guardian' ? "The guardian's phone number" : quote(who);
      read.warnings.push(`${lost} is left out, since a guardian needs an email address.`);
    }
    if (another) read.warnings.push(`${quote(another)} is left out. Read its column as another guardian's.`);
  }
  return read;
}
