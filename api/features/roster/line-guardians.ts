import { msg, type Text } from '../../../languages/server';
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
  warnings: Text[];
}

/** The guardians that stand on a student's line. */
export function readLineGuardians(cells: RosterLine['cells'], questions: Questions): LineGuardians {
  const read: LineGuardians = { first: {}, guardians: [], warnings: [] };

  function usable(
    detail: Text,
    text: string | undefined,
    parse: (text: string) => string | undefined,
  ): string | undefined {
    const value = text ? parse(text) : undefined;
    if (text && !value) {
      read.warnings.push(
        msg('{text} is not a usable {detail}, so it is left out.', { text: quote(text), detail }),
      );
    }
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
      read.warnings.push(
        msg('{name} is marked {relationship}, and so is not made a guardian.', {
          name: quote(who),
          relationship: quote(doubt),
        }),
      );
      continue;
    }

    const name = usable(msg("guardian's name"), typedName, (text) =>
      hasDamagedLetters(text) ? undefined : lineOfText(text),
    );
    const email = usable(msg("guardian's address"), typedEmail, addressIn);
    const phone = usable(msg("guardian's phone number"), typedPhone, digitsAsTyped);
    if (slot === 'guardian') read.first = { name, email };
    if (email) read.guardians.push({ email, name, phone });
    else if (!typedEmail && (phone ?? slot !== 'guardian')) {
      read.warnings.push(
        slot === 'guardian'
          ? msg("The guardian's phone number is left out, since a guardian needs an email address.")
          : msg('{name} is left out, since a guardian needs an email address.', { name: quote(who) }),
      );
    }
    if (another) {
      read.warnings.push(
        msg("{address} is left out. Read its column as another guardian's.", { address: quote(another) }),
      );
    }
  }
  return read;
}
