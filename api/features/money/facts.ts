import type { Actor } from '../../platform/access/permissions';

declare module '../../platform/actions/facts' {
  interface Facts {
    InvoicesIssued: { actor: Actor; invoiceIds: readonly string[] };
    /** Each has just become paid in full. After a reversed payment, one can do so again. */
    InvoicesPaid: { invoiceIds: readonly string[] };
    InvoiceVoided: { actor: Actor; invoiceId: string };
    PayStatementsClosed: { actor: Actor; statementIds: readonly string[] };
  }
}
