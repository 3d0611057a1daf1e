import type { ChatTables } from './tables/chat';
import type { CoreTables } from './tables/core';
import type { SummaryTables } from './tables/summaries';
import type { TimetableTables } from './tables/timetable';

export type Tables = CoreTables & TimetableTables & SummaryTables & ChatTables;
