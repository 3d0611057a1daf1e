// What someone did to a summary, in each of the sentences that tell of it.

import type { ReactElement, ReactNode } from 'react';
import type { SummaryStatus } from '../../apollo/schema.generated';
import { rich } from '../../language/rich';
import { t } from '../../language/t';
import { ENUM_LABELS } from '../../ui/enum-labels';
import { WAITING } from './statuses';

interface Change {
  from: SummaryStatus | null;
  to: SummaryStatus;
}

type Wrapper = (words: ReactNode) => ReactNode;

function deedOf({ from, to }: Change): SummaryStatus | 'REOPENED' | 'SENT_BACK' {
  if (from === 'APPROVED') return 'REOPENED';
  return to === 'DRAFT' && from && WAITING.includes(from) ? 'SENT_BACK' : to;
}

export function deedLabel(change: Change): string {
  const deed = deedOf(change);
  return { ...ENUM_LABELS, DRAFT: t('Drafted'), REOPENED: t('Reopened'), SENT_BACK: t('Sent back') }[deed];
}

export function deedBy(change: Change, name: string | undefined): string {
  const deed = deedOf(change);
  if (deed === 'REOPENED') return t('Reopened by {name}', { name });
  return deed === 'REJECTED' ? t('Rejected by {name}', { name }) : t('Sent back by {name}', { name });
}

export function whoDidIt(change: Change, name: string): string {
  const sentences = {
    SUBMITTED: t('{name} submitted it', { name }),
    REVIEWED: t('{name} reviewed it', { name }),
    APPROVED: t('{name} approved it', { name }),
    REJECTED: t('{name} rejected it', { name }),
    REOPENED: t('{name} reopened it', { name }),
    SENT_BACK: t('{name} sent it back', { name }),
    DRAFT: t('{name} drafted it', { name }),
    PENDING: t('Opened for the teacher'),
  };
  return sentences[deedOf(change)];
}

export function whoDidWhat(
  change: Change,
  parts: { name: ReactNode; meeting: ReactNode; b: Wrapper },
): ReactElement {
  const sentences = {
    SUBMITTED: rich('{name} <b>submitted</b> {meeting}', parts),
    REVIEWED: rich('{name} <b>reviewed</b> {meeting}', parts),
    APPROVED: rich('{name} <b>approved</b> {meeting}', parts),
    REJECTED: rich('{name} <b>rejected</b> {meeting}', parts),
    REOPENED: rich('{name} <b>reopened</b> {meeting}', parts),
    SENT_BACK: rich('{name} <b>sent back</b> {meeting}', parts),
    DRAFT: rich('{name} <b>drafted</b> {meeting}', parts),
    PENDING: rich('{meeting} is <b>pending</b>', parts),
  };
  return sentences[deedOf(change)];
}

export function youDidWhat(change: Change, parts: { meeting: ReactNode; b: Wrapper }): ReactElement {
  const sentences = {
    SUBMITTED: rich('You <b>submitted</b> {meeting}', parts),
    REVIEWED: rich('You <b>reviewed</b> {meeting}', parts),
    APPROVED: rich('You <b>approved</b> {meeting}', parts),
    REJECTED: rich('You <b>rejected</b> {meeting}', parts),
    REOPENED: rich('You <b>reopened</b> {meeting}', parts),
    SENT_BACK: rich('You <b>sent back</b> {meeting}', parts),
    DRAFT: rich('You <b>drafted</b> {meeting}', parts),
    PENDING: rich('{meeting} is <b>pending</b>', parts),
  };
  return sentences[deedOf(change)];
}

export function whoDidYours(
  change: Change,
  parts: { name?: string; meeting: string; comment: string; link: Wrapper },
): ReactElement {
  const sentences = {
    SUBMITTED: rich('{name} submitted <link>your summary of {meeting}</link>: “{comment}”', parts),
    REVIEWED: rich('{name} reviewed <link>your summary of {meeting}</link>: “{comment}”', parts),
    APPROVED: rich('{name} approved <link>your summary of {meeting}</link>: “{comment}”', parts),
    REJECTED: rich('{name} rejected <link>your summary of {meeting}</link>: “{comment}”', parts),
    REOPENED: rich('{name} reopened <link>your summary of {meeting}</link>: “{comment}”', parts),
    SENT_BACK: rich('{name} sent back <link>your summary of {meeting}</link>: “{comment}”', parts),
    DRAFT: rich('{name} drafted <link>your summary of {meeting}</link>: “{comment}”', parts),
    PENDING: rich('{name} reopened <link>your summary of {meeting}</link>: “{comment}”', parts),
  };
  return sentences[deedOf(change)];
}
