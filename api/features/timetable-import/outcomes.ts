import type { Language } from '../../../languages/list';
import { translate, type Text } from '../../../languages/server';
import { mapYielding } from '../../platform/map-yielding';
import { LineFault } from './entry';
import type { LineReport } from './shapes';

interface Named {
  line: number;
  name: string;
}

/** What becomes of each line, gathered as the import goes through its steps. */
export class Outcomes {
  private readonly byLine = new Map<number, LineReport>();

  constructor(private readonly language: Language) {}

  get rows(): LineReport[] {
    return [...this.byLine.values()].sort((one, other) => one.line - other.line);
  }

  /** Works on each item, and refuses the line of one that throws a `LineFault`. Answers what the others gave. */
  async each<Item extends Named, Result>(
    items: Iterable<Item>,
    work: (item: Item) => Result | undefined,
  ): Promise<Result[]> {
    const results = await mapYielding(items, (item) => {
      try {
        return work(item);
      } catch (error) {
        if (!(error instanceof LineFault)) throw error;
        this.refuse(item, error.text);
        return undefined;
      }
    });
    return results.filter((result) => result !== undefined);
  }

  set(item: Named, facts: Partial<LineReport>): void {
    Object.assign(this.rowOf(item), facts);
  }

  tell(item: Named, ...texts: Text[]): void {
    const row = this.rowOf(item);
    row.message = [row.message, ...texts.map((text) => translate(text, this.language))].join(' ').trim();
  }

  warn(item: Named, ...texts: Text[]): void {
    this.tell(item, ...texts);
    this.set(item, { warning: true });
  }

  refuse(item: Named, text: Text): void {
    const message = translate(text, this.language);
    this.set(item, { outcome: 'refused', message, warning: false, meetings: 0 });
  }

  private rowOf({ line, name }: Named): LineReport {
    const blank = { message: '', warning: false, batch: '', teacher: '', when: '', meetings: 0 };
    const row = this.byLine.get(line) ?? { line, name, outcome: 'unchanged', ...blank };
    this.byLine.set(line, row);
    return row;
  }
}
