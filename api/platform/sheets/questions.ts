import { createHash } from 'node:crypto';
import type { Language } from '../../../languages/list';
import { msg, translate, type Text } from '../../../languages/server';
import { badField } from '../refusals';
import { dateShape } from '../shapes';
import type { Question } from './import-shapes';
import { listOf, sentences } from './words';

/** Their answers travel in the address. */
const MAX_QUESTIONS = 100;

interface Option {
  value: string;
  label: Text;
}

interface Asking {
  id: string;
  text: Text;
  /** Counts until the person answers otherwise. Without it, nothing is stored until they have answered. */
  assumed?: string;
}

/** A short id that is the same each time that a file raises a question about this text. */
export function questionId(topic: string, text: string): string {
  return `${topic}.${createHash('sha256').update(text).digest('base64url').slice(0, 8)}`;
}

/** What a file leaves in doubt. Each question is put once, however many lines raise it. */
export class Questions {
  private readonly byId = new Map<string, Question>();

  constructor(
    private readonly answers: Record<string, string> = {},
    private readonly language: Language = 'en',
  ) {}

  get asked(): Question[] {
    return [...this.byId.values()];
  }

  ask({ options, ...asking }: Asking & { options: Option[] }): string | undefined {
    return this.put(asking, { kind: 'choice', options }, (answer) =>
      options.some(({ value }) => value === answer),
    );
  }

  askDate(asking: Asking): string | undefined {
    return this.put(asking, { kind: 'date', options: [] }, (answer) => dateShape.safeParse(answer).success);
  }

  assertAnswered(): void {
    const open = this.asked.find(({ answer }) => answer === null);
    if (!open) return;
    const values = open.kind === 'date' ? ['YYYY-MM-DD'] : open.options.map(({ value }) => value);
    const ways = values.map((value) => `answers=${open.id}:${value}`);
    throw badField(
      'answers',
      sentences(open.text, msg('Answer with {ways}.', { ways: listOf(ways, 'disjunction') })),
    );
  }

  /** An answer that does not fit counts as none, since another column or answer may have changed the options. */
  private put(
    { id, text, assumed }: Asking,
    { kind, options }: { kind: Question['kind']; options: Option[] },
    fits: (answer: string) => boolean,
  ): string | undefined {
    const given = Object.hasOwn(this.answers, id) ? this.answers[id] : undefined;
    const answer = given !== undefined && fits(given) ? given : assumed;
    if (!this.byId.has(id) && this.byId.size < MAX_QUESTIONS) {
      const labelled = options.map(({ value, label }) => ({ value, label: translate(label, this.language) }));
      this.byId.set(id, {
        id,
        text: translate(text, this.language),
        kind,
        options: labelled,
        answer: answer ?? null,
      });
    }
    return answer;
  }
}
