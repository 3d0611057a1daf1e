import type { Generated, JSONColumnType, Selectable } from 'kysely';
import type { Language } from '../../../languages/list';
import type { Tables } from '../../platform/db/tables';

// Every amount is a whole number of its currency's smallest unit, such as fils.

/** What a family is charged, or what a teacher is paid. */
export type MoneyKind = 'FEE' | 'PAY';

/** Both sides of an invoice, as they were when it was issued. */
export interface Parties {
  school: {
    name: string;
    address: string | null;
    taxNumber: string | null;
    howToPay: string | null;
    logoId: string | null;
  };
  payer: { name: string; email: string | null; phone: string | null; language?: Language | null };
}

export type InvoiceRow = Selectable<Tables['invoices']>;

declare module '../../platform/db/tables' {
  interface Tables {
    moneySettings: {
      id: Generated<boolean>;
      /** Nothing before this day is billed or paid. */
      billFrom: string | null;
      chargeLateCancellations: boolean;
      payLateCancellations: boolean;
      paymentDays: number;
      address: string | null;
      taxNumber: string | null;
      howToPay: string | null;
      logoId: string | null;
      lastInvoiceNumber: number;
      lastCreditNoteNumber: number;
    };
    /** The notice and the two settings, as they were until each change. */
    pastCancellationTerms: { endedAt: string; noticeHours: number; charged: boolean; paid: boolean };
    /** PNG files. One that was replaced stays while an issued invoice shows it. */
    invoiceLogos: { id: Generated<string>; bytes: Uint8Array };
    moneyRates: {
      id: Generated<string>;
      kind: MoneyKind;
      personId: string | null;
      batchId: string | null;
      basis: 'PER_HOUR' | 'PER_MEETING' | 'PER_MONTH';
      amount: number;
      currency: string;
      fromDate: string;
    };
    manualLines: {
      id: Generated<string>;
      kind: MoneyKind;
      personId: string;
      amount: number;
      currency: string;
      reason: string;
      day: string;
    };
    invoices: {
      id: Generated<string>;
      payerId: string;
      currency: string;
      status: Generated<'DRAFT' | 'ISSUED' | 'PAID' | 'VOID'>;
      through: string;
      /** This and the next six are null on a draft, and never change after that. */
      number: number | null;
      issueDate: string | null;
      dueDate: string | null;
      parties: JSONColumnType<Parties | null, string | undefined>;
      taxPercent: string | null;
      tax: number | null;
      total: number | null;
      paid: Generated<number>;
      remindersSent: Generated<number>;
      remindedOn: string | null;
      creditNoteNumber: number | null;
      voidedOn: string | null;
      voidReason: string | null;
    };
    payStatements: {
      id: Generated<string>;
      teacherId: string;
      teacherName: string;
      currency: string;
      through: string;
      total: number;
      closedAt: string;
      paidOn: string | null;
    };
    moneyLines: {
      id: Generated<number>;
      kind: MoneyKind;
      invoiceId: string | null;
      statementId: string | null;
      /** Names the thing that is billed or paid, such as one student at one meeting. */
      source: string;
      /** 0 for a source's first line, and one more for each correction. No two lines that stand share one. */
      revision: number;
      /** False on a draft, and once its invoice is void. */
      stands: boolean;
      /** The student of a fee, the teacher of pay. */
      personId: string;
      meetingId: string | null;
      batchId: string | null;
      teacherId: string | null;
      day: string;
      minutes: number | null;
      description: string;
      currency: string;
      amount: number;
    };
    payments: {
      id: string;
      payerId: string;
      /** Below zero for a refund. */
      amount: number;
      currency: string;
      paidOn: string;
      invoiceId: string | null;
      note: string | null;
      recordedAt: string;
      reversedOn: string | null;
      reversalReason: string | null;
    };
  }
}
