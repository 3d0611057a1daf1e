import type { Case } from '../case';

export const cases: Case[] = [{ route: 'GET /api/backup', all: ['ROOT_ADMIN'] }];
