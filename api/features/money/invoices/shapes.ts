import { z } from 'zod';
import { msg } from '../../../../languages/server';
import { pageQueryShape } from '../../../platform/db/paging';
import { problem } from '../../../platform/problems';
import { idShape, flagShape, searchShape } from '../../../platform/shapes';
import { personShape } from '../../accounts';
import { moneyShape } from '../amounts';

const MAX_ISSUED_AT_ONCE = 200;

const invoiceStatusShape = z.enum(['DRAFT', 'ISSUED', 'PAID', 'VOID']);

export const invoiceShape = z
  .object({
    id: z.string(),
    number: z.int().nullable(),
    status: invoiceStatusShape,
    payer: personShape,
    /** As on the document, whatever has become of the person since. */
    payerName: z.string(),
    through: z.string(),
    issueDate: z.string().nullable(),
    dueDate: z.string().nullable(),
    overdue: z.boolean(),
    subtotal: moneyShape,
    taxPercent: z.string(),
    tax: moneyShape,
    total: moneyShape,
    due: moneyShape,
    howToPay: z.string().nullable(),
    creditNoteNumber: z.int().nullable(),
    voidedOn: z.string().nullable(),
    voidReason: z.string().nullable(),
  })
  .meta({ id: 'Invoice' });
export type Invoice = z.infer<typeof invoiceShape>;

export const invoiceQueryShape = pageQueryShape.extend({
  payerId: idShape.optional(),
  studentId: idShape.optional(),
  status: invoiceStatusShape.optional(),
  overdue: flagShape.optional(),
  search: searchShape.optional(),
});
export type InvoiceQuery = z.infer<typeof invoiceQueryShape>;

export const bulkIssueShape = z.object({
  ids: z
    .array(idShape)
    .min(1, problem(msg('Choose at least one draft.')))
    .max(
      MAX_ISSUED_AT_ONCE,
      problem(msg('Issue at most {limit} drafts at once.', { limit: MAX_ISSUED_AT_ONCE })),
    ),
});

export const issueOutcomeShape = z
  .object({ id: z.string(), number: z.int().nullable(), refusal: z.string().nullable() })
  .meta({ id: 'InvoiceIssueOutcome' });
export type IssueOutcome = z.infer<typeof issueOutcomeShape>;
