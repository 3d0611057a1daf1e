import type { ChatTables } from '../../features/chat/tables';
import type { SummaryTables } from '../../features/summaries/tables';
import type { CoreTables } from './tables/core';
import type { TimetableTables } from './tables/timetable';

export type Tables = CoreTables & TimetableTables & SummaryTables & ChatTables;
