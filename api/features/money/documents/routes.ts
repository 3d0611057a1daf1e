import { z } from 'zod';
import { prepareUpload } from '../../../platform/files/uploads';
import { route } from '../../../platform/http/route';
import { byIdShape } from '../../../platform/shapes';
import { readInvoice } from '../invoices/queries';
import { readMoneySettings } from '../settings';
import { invoicePdf, creditNotePdf } from './invoice-pdf';
import { readLogo, MAX_LOGO_MEGABYTES, prepareLogo, setLogo } from './logo';

const logoShape = z.object({ logoId: z.string().nullable() });

export const documentRoutes = [
  route({
    method: 'get',
    path: '/api/money/invoices/{id}/pdf',
    summary: 'Download an invoice',
    permission: 'INVOICES_READ',
    params: byIdShape,
    output: 'file',
    handle: async (call) => invoicePdf(call.db, (await readInvoice(call, call.params.id)).id),
  }),
  route({
    method: 'get',
    path: '/api/money/invoices/{id}/credit-note',
    summary: 'Download the credit note of a void invoice',
    permission: 'INVOICES_READ',
    params: byIdShape,
    output: 'file',
    handle: async (call) => creditNotePdf(call.db, (await readInvoice(call, call.params.id)).id),
  }),
  route({
    method: 'get',
    path: '/api/money/logo',
    summary: 'Read the logo for invoices',
    permission: 'MONEY_MANAGE',
    output: 'file',
    handle: async ({ db }) => ({
      contentType: 'image/png',
      body: await readLogo(db, (await readMoneySettings(db)).logoId),
    }),
  }),
  route({
    method: 'put',
    path: '/api/money/logo',
    summary: 'Set the logo for invoices',
    permission: 'MONEY_MANAGE',
    upload: { maxMegabytes: MAX_LOGO_MEGABYTES, spooled: true },
    output: logoShape,
    handle: async ({ spooled, write }) => {
      const png = await prepareUpload(spooled, MAX_LOGO_MEGABYTES, prepareLogo);
      return write((tx) => setLogo(tx, png));
    },
  }),
  route({
    method: 'delete',
    path: '/api/money/logo',
    summary: 'Remove the logo for invoices',
    permission: 'MONEY_MANAGE',
    output: logoShape,
    handle: ({ write }) => write((tx) => setLogo(tx)),
  }),
];
