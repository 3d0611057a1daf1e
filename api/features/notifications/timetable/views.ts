import { mapYielding } from '../../../platform/map-yielding';
import { latest, type Change, type ChangeAudience } from '../../classes';

export interface Reading {
  timeZone: string;
  /** For a family: dates in words, and no batch. */
  plain: boolean;
}

/** Which of an action's changes each person is told of. */
export class Views {
  readonly userIds: string[];

  private constructor(
    private readonly changesByAudience: readonly Change[][],
    private readonly audiencesByUser: ReadonlyMap<string, number[]>,
  ) {
    this.userIds = [...audiencesByUser.keys()];
  }

  static async of(audiences: readonly ChangeAudience[], isNews: (change: Change) => boolean): Promise<Views> {
    const audiencesByUser = new Map<string, number[]>();
    const changesByAudience = await mapYielding(audiences.entries(), ([index, audience]) => {
      const news = audience.changes.filter(isNews);
      if (news.length === 0) return news;
      for (const id of audience.userIds) audiencesByUser.set(id, [...(audiencesByUser.get(id) ?? []), index]);
      return news;
    });
    return new Views(changesByAudience, audiencesByUser);
  }

  /** Makes `write` run once for all who see the same changes and read them alike, such as a whole batch. */
  cached<Result>(
    write: (changes: Change[], reading: Reading) => Result,
  ): (userIds: readonly string[], reading?: Reading) => Result {
    const results = new Map<string, Result>();
    return (userIds, reading = { timeZone: 'UTC', plain: false }) => {
      const audiences = [...new Set(userIds.flatMap((id) => this.audiencesByUser.get(id) ?? []))];
      const key = `${reading.timeZone} ${reading.plain} ${audiences.join()}`;
      const result = results.get(key) ?? write(this.changesIn(audiences), reading);
      results.set(key, result);
      return result;
    };
  }

  /** A meeting may be in several audiences, as for a coordinator who also teaches. The fullest view of it counts. */
  private changesIn(audiences: readonly number[]): Change[] {
    const byMeeting = new Map<string, Change>();
    for (const change of audiences.flatMap((index) => this.changesByAudience[index] ?? [])) {
      const { id } = latest(change);
      if (!byMeeting.has(id) || (change.before && change.after)) byMeeting.set(id, change);
    }
    return [...byMeeting.values()];
  }
}
