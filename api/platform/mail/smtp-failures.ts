import type { Failure } from '../delivery/queue';

const MAX_REASON_LENGTH = 300;
const SERVER_CLOSING = 421;
const SIGN_IN_NEEDED = 530;

// Servers report faults of the sender's account at any step, and do not agree on codes, so the words count too.
const ABOUT_THE_SENDER =
  /sender|sending|send ?as|submission|daily|relay(ing)? (access|denied|not|limit)|to relay|authenticat|not verified|client host|throttl|concurrent/i;
// Enhanced status codes (RFC 3463): a bad, full or disabled mailbox, or a message that is too large or malformed.
const ABOUT_THIS_MAIL = /^\d{3}[ -]\d\.(1\.([1-6]|10)|2\.[1-3]|3\.4|6\.\d+)\b/;
// A bad sender address, a fault of the mail system, congestion or a quota, and security or policy.
const ABOUT_ALL_MAIL = /^\d{3}[ -]\d\.(1\.[78]|3\.\d+|4\.5|7\.\d+)\b/;
// Greylisting also uses the codes for policy, and concerns one recipient.
const RECIPIENT_PUT_OFF = /^4\d\d.*(gr[ae]ylist|recipient address rejected)/i;

/** What nodemailer adds to its errors. */
interface SmtpError extends Error {
  code?: string;
  /** The step that failed. */
  command?: string;
  response?: string;
  responseCode?: number;
}

/** Decides whether a failure concerns one mail, or would be the same for every mail. */
export function classifyFailure(error: SmtpError): Failure {
  return { kind: kindOf(error), reason: describe(error) };
}

function kindOf({ code, command, response = '', responseCode = 0, message }: SmtpError): Failure['kind'] {
  if (code === 'EENVELOPE' && command === 'API' && message.includes('recipient')) return 'refused';
  // The connection, TLS, the password and the sender all come before these two steps.
  if (command !== 'RCPT TO' && command !== 'DATA') return 'blocked';
  if (isAboutAllMail(responseCode, response)) return 'blocked';
  return responseCode >= 500 ? 'refused' : 'deferred';
}

function isAboutAllMail(responseCode: number, response: string): boolean {
  if (responseCode === SERVER_CLOSING || responseCode === SIGN_IN_NEEDED) return true;
  // A reply quotes addresses and links, which may hold any word.
  const reply = response.replace(/\S*@\S*|https?:\S+/g, '');
  if (ABOUT_THE_SENDER.test(reply)) return true;
  return ABOUT_ALL_MAIL.test(reply) && !ABOUT_THIS_MAIL.test(reply) && !RECIPIENT_PUT_OFF.test(reply);
}

function describe({ command, message, responseCode }: SmtpError): string {
  if (command === 'STARTTLS' && responseCode) {
    return `The mail server refused to encrypt the connection (${responseCode}), so nothing was sent. Use its TLS port, or on a private network add ?requireTLS=false to SMTP_URL.`;
  }
  // Spam filters quote the link that they object to, and managers read this text.
  return message.replace(/token=\S+|\p{Control}/gu, ' ').slice(0, MAX_REASON_LENGTH);
}
