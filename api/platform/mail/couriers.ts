import { createTransport } from 'nodemailer';
import type { Services } from '../actions/transaction';
import { asHtml, asText, LOGO_CONTENT_ID, type MailContent } from './layout';
import { smtpOptions } from './smtp-options';

export interface AttachedFile {
  fileName: string;
  contentType: string;
  body: Buffer;
}

export interface OutgoingMail extends MailContent {
  id: string;
  address: string;
  subject: string;
  file?: AttachedFile;
}

/** Hands mail to the mail server, or to the console where there is none. */
export interface Courier {
  /** The status of a mail that it has taken. */
  outcome: 'SENT' | 'PRINTED';
  send(mail: OutgoingMail): Promise<unknown>;
  close(): void;
}

export function openCourier(services: Services): Courier {
  const { smtpUrl } = services.settings;
  return smtpUrl ? smtpCourier(services, smtpUrl) : consoleCourier(services);
}

function smtpCourier({ settings }: Services, url: string): Courier {
  const transport = createTransport(smtpOptions(url, settings.publicUrl));
  return {
    outcome: 'SENT',
    send: ({ id, address, subject, file, ...content }) =>
      transport.sendMail({
        from: settings.mailFrom,
        to: { name: '', address },
        subject,
        text: asText(content),
        html: asHtml(content, settings.publicUrl),
        attachments: [
          ...(file ? [{ filename: file.fileName, contentType: file.contentType, content: file.body }] : []),
          ...(content.logo
            ? [{ filename: 'logo.png', cid: LOGO_CONTENT_ID, content: Buffer.from(content.logo) }]
            : []),
        ],
        // The same on every attempt, so that an inbox drops the copy that a crash after sending would cause.
        messageId: `<${id}@${new URL(settings.publicUrl).hostname}>`,
        headers: {
          'Auto-Submitted': 'auto-generated',
          ...(content.unsubscribing && {
            'List-Unsubscribe': { prepared: true, value: `<${content.unsubscribing.oneClickUrl}>` },
            'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
          }),
        },
      }),
    close: () => transport.close(),
  };
}

/** Plain lines, not a log entry, so that a link can be copied whole. */
function consoleCourier({ logger }: Services): Courier {
  return {
    outcome: 'PRINTED',
    send({ address, subject, text }) {
      // What people typed must neither steer the terminal nor pass for a line of the log.
      const lines = `Subject: ${subject}\n\n${text}`
        .split('\n')
        .map((line) => line.replace(/\p{Control}/gu, ''));
      const quoted = lines.map((line) => `  | ${line}\n`).join('');
      if (logger.level !== 'silent') {
        process.stdout.write(`Mail to ${address} (SMTP_URL is not set):\n${quoted}`);
      }
      return Promise.resolve();
    },
    close: () => undefined,
  };
}
