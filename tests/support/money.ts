import { randomUUID } from 'node:crypto';
import { ok, type Client } from './client';

interface HasId {
  id: string;
}

/** An hourly fee in AED from 2027 on, unless told otherwise. */
export function setRate(by: Client, rate: object) {
  const usual = { kind: 'FEE', basis: 'PER_HOUR', amount: '100', currency: 'AED', from: '2027-01-01' };
  return by.put('/api/money/rates', { ...usual, ...rate });
}

/** Drafts for the whole school, and answers this payer's drafts. */
export async function draftsOf(by: Client, payer: HasId, through: string) {
  const drafts = await ok(by.post('/api/money/invoices/draft', { through }));
  return drafts.filter((draft) => draft.payer.id === payer.id);
}

export function issue(by: Client, draft: HasId) {
  return by.post(`/api/money/invoices/${draft.id}/issue`);
}

export async function lineAmountsOf(viewer: Client, invoice: HasId) {
  const [document] = await ok(viewer.get(`/api/money/invoices/lines?ids=${invoice.id}`));
  return document!.lines.map((line) => line.amount.amount);
}

export function pay(by: Client, payer: HasId, amount: string, details: object = {}) {
  const usual = { id: randomUUID(), currency: 'AED', paidOn: '2027-03-01' };
  return by.post('/api/money/payments', { ...usual, payerId: payer.id, amount, ...details });
}
