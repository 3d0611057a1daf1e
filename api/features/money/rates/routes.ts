import { z } from 'zod';
import { deletionShape } from '../../../platform/actions/deletion';
import { pageShape } from '../../../platform/db/paging';
import { route } from '../../../platform/http/route';
import { byIdShape } from '../../../platform/shapes';
import { importQueryShape } from '../../../platform/sheets/import-shapes';
import { assertQueueHasRoom, importQueue } from '../../../platform/sheets/queue';
import { MAX_FILE_MEGABYTES } from '../../../platform/sheets/sheet';
import { listMoneyChoices, moneyChoiceQueryShape, moneyChoiceShape } from '../choices';
import {
  manualLineQueryShape,
  manualLineShape,
  listManualLines,
  newManualLineShape,
  addManualLine,
  deleteManualLine,
} from '../lines/manual';
import { missingRatesShape, listMissingRates } from '../lines/problems';
import {
  moneySettingsShape,
  readMoneySettings,
  moneySettingsChangeShape,
  updateMoneySettings,
} from '../settings';
import { throughShape, moneyKindShape } from '../shapes';
import { importRates, ratesReportShape } from './import/run-import';
import { rateQueryShape, rateShape, listRates, newRateShape, setRate, deleteRate } from './rates';

/** What lines are worked out from: settings, rates and manual lines. */
export const rateRoutes = [
  route({
    method: 'get',
    path: '/api/money/settings',
    summary: 'Read the settings for money',
    permission: 'MONEY_MANAGE',
    output: moneySettingsShape,
    handle: async ({ db, actor }) => ({
      ...(await readMoneySettings(db)),
      taxPercent: actor.school.taxPercent,
    }),
  }),
  route({
    method: 'put',
    path: '/api/money/settings',
    summary: 'Change the settings for money',
    permission: 'MONEY_MANAGE',
    body: moneySettingsChangeShape,
    output: moneySettingsShape,
    handle: ({ body, write }) => write((tx) => updateMoneySettings(tx, body)),
  }),
  route({
    method: 'get',
    path: '/api/money/choices',
    summary: 'List the names to choose from for a rate, a line or a payment',
    permission: 'MONEY_MANAGE',
    query: moneyChoiceQueryShape,
    output: z.array(moneyChoiceShape),
    handle: ({ db, query }) => listMoneyChoices(db, query),
  }),
  route({
    method: 'get',
    path: '/api/money/rates',
    summary: 'List rates',
    permission: 'MONEY_MANAGE',
    query: rateQueryShape,
    output: pageShape(rateShape),
    handle: ({ db, query }) => listRates(db, query),
  }),
  route({
    method: 'put',
    path: '/api/money/rates',
    summary: 'Set a rate',
    permission: 'MONEY_MANAGE',
    body: newRateShape,
    output: rateShape,
    handle: ({ body, write }) => write((tx) => setRate(tx, body)),
  }),
  route({
    method: 'delete',
    path: '/api/money/rates/{id}',
    summary: 'Delete a rate',
    permission: 'MONEY_MANAGE',
    params: byIdShape,
    output: deletionShape,
    handle: ({ actor, params, write }) => write((tx) => deleteRate(tx, actor, params.id)),
  }),
  route({
    method: 'get',
    path: '/api/money/rates/missing',
    summary: 'List who has meetings that no rate covers',
    permission: 'MONEY_MANAGE',
    query: throughShape.extend({ kind: moneyKindShape }),
    output: missingRatesShape,
    handle: ({ db, actor, query }) => listMissingRates(db, actor, query),
  }),
  route({
    method: 'get',
    path: '/api/money/manual-lines',
    summary: 'List manual lines',
    permission: 'MONEY_MANAGE',
    query: manualLineQueryShape,
    output: pageShape(manualLineShape),
    handle: ({ db, query }) => listManualLines(db, query),
  }),
  route({
    method: 'post',
    path: '/api/money/manual-lines',
    summary: 'Add a manual line',
    permission: 'MONEY_MANAGE',
    body: newManualLineShape,
    output: manualLineShape,
    handle: ({ actor, body, write }) => write((tx) => addManualLine(tx, actor, body)),
  }),
  route({
    method: 'delete',
    path: '/api/money/manual-lines/{id}',
    summary: 'Delete a manual line',
    permission: 'MONEY_MANAGE',
    params: byIdShape,
    output: deletionShape,
    handle: ({ actor, params, write }) => write((tx) => deleteManualLine(tx, actor, params.id)),
  }),
  route({
    method: 'post',
    path: '/api/money/rates/import',
    summary: 'Import rates',
    permission: 'MONEY_MANAGE',
    query: importQueryShape,
    upload: { maxMegabytes: MAX_FILE_MEGABYTES },
    output: ratesReportShape,
    handle: (call) => {
      assertQueueHasRoom();
      return importQueue(() => importRates(call, call.bytes, call.query));
    },
  }),
];
