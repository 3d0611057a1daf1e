import escapeHtml from 'escape-html';
import { LANGUAGES, type Language } from '../../../languages/list';
import { msg, translate } from '../../../languages/server';
import type { Letterhead } from './letterhead';

/** The logo travels within the mail, so that opening one fetches nothing and tells nobody. */
export const LOGO_CONTENT_ID = 'logo@classwire';

export interface Unsubscribing {
  /** A POST to it unsubscribes at once (RFC 8058). */
  oneClickUrl: string;
  /** A page that asks first. */
  pageUrl: string;
}

export interface MailContent extends Letterhead {
  language: Language;
  text: string;
  unsubscribing?: Unsubscribing;
}

const UNSUBSCRIBE = msg('Unsubscribe from mail of this kind');

// Mail programs ignore style sheets, so each element carries its own.
const STYLES = {
  body: 'margin:0;padding:24px 12px;background:#f8f9fb;color:#1a1d27;font:15px/1.5 system-ui,sans-serif',
  card: 'max-width:560px;margin:0 auto;padding:24px;border:1px solid #e3e5ec;border-radius:10px;background:#fff',
  heading: 'margin:0 0 16px;font-size:17px',
  paragraph: 'margin:0 0 14px;overflow-wrap:anywhere',
  footer: 'margin:20px 0 0;font-size:13px',
  logo: 'display:block;margin:0 0 12px;border-radius:8px',
};

export function asText({ schoolName, language, text, unsubscribing }: MailContent): string {
  const unsubscribe = unsubscribing ? `\n${translate(UNSUBSCRIBE, language)}: ${unsubscribing.pageUrl}` : '';
  return `${text.trimEnd()}\n\n-- \n${schoolName}${unsubscribe}\n`;
}

export function asHtml(
  { schoolName, colour, logo, language, text, unsubscribing }: MailContent,
  publicUrl: string,
): string {
  const paragraphs = text
    .trim()
    .split(/\n{2,}/)
    .map((paragraph) => paragraph.split('\n').map((line) => lineAsHtml(line, publicUrl, colour)))
    .map((lines) => `<p dir="auto" style="${STYLES.paragraph}">${lines.join('<br>')}</p>`);
  const unsubscribe = unsubscribing && link(unsubscribing.pageUrl, translate(UNSUBSCRIBE, language), colour);
  return [
    '<!doctype html>',
    `<html lang="${language}" dir="${LANGUAGES[language].direction}">`,
    '<head><meta charset="utf-8"><meta name="viewport" content="width=device-width"></head>',
    `<body style="${STYLES.body}"><div style="${STYLES.card};border-top:4px solid ${colour}">`,
    logo ? `<img src="cid:${LOGO_CONTENT_ID}" alt="" height="48" style="${STYLES.logo}">` : '',
    `<h1 dir="auto" style="${STYLES.heading}">${escapeHtml(schoolName)}</h1>`,
    ...paragraphs,
    unsubscribe ? `<p style="${STYLES.footer}">${unsubscribe}</p>` : '',
    '</div></body></html>',
  ].join('\n');
}

/** Only a line that is an address in the app becomes a link. Whatever else people typed stays text. */
function lineAsHtml(line: string, publicUrl: string, colour: string): string {
  const isOwnAddress = line.startsWith(`${publicUrl}/`) && !/\s/.test(line);
  return isOwnAddress ? link(line, line, colour) : escapeHtml(line);
}

function link(url: string, label: string, colour: string): string {
  return `<a href="${escapeHtml(url)}" style="color:${colour}">${escapeHtml(label)}</a>`;
}
