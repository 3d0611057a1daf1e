import type { ReactElement } from 'react';
import { t } from '../../language/t';
import { DateInput } from '../inputs/date-time-inputs';
import { Section } from '../layout/page';
import { SelectFilter } from '../lists/filters';
import type { Corrections, Question } from './report';

interface QuestionsSectionProps {
  questions: Question[];
  corrections: Corrections;
  onCorrect: (corrections: Corrections) => void;
}

export function QuestionsSection({ questions, corrections, onCorrect }: QuestionsSectionProps): ReactElement {
  function answer(id: string, value: string): void {
    const answers = Object.entries({ ...corrections.answers, [id]: value }).filter(([, given]) => given);
    onCorrect({ ...corrections, answers: Object.fromEntries(answers) });
  }

  return (
    <Section title={t('Questions')} description={t('Each answer counts for the whole file.')}>
      <ul className="import-questions">
        {questions.map(({ id, text, kind, options, answer: inForce }) => {
          const value = corrections.answers?.[id] ?? inForce ?? '';
          const control = { label: text, value, onChange: (next: string) => answer(id, next) };
          return (
            <li key={id}>
              <span>{text}</span>
              {kind === 'date' ? (
                <DateInput {...control} />
              ) : (
                <SelectFilter
                  {...control}
                  options={options}
                  all={inForce === null ? t('Choose…') : undefined}
                />
              )}
            </li>
          );
        })}
      </ul>
    </Section>
  );
}
