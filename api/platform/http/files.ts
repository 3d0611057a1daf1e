import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { Response } from 'express';
import type { FileReply } from './route';

export async function sendFile(response: Response, file: FileReply): Promise<void> {
  if (file.fileName) response.attachment(file.fileName);
  if (file.cacheControl) response.set('Cache-Control', file.cacheControl);
  response.set({
    'Content-Type': file.contentType,
    // Whatever someone uploaded, a browser must never run it as a page of our origin.
    'Content-Security-Policy': "default-src 'none'; sandbox",
    'X-Content-Type-Options': 'nosniff',
    // With its buffer full, nginx would read nothing for so long that the gateway took the download for dead.
    'X-Accel-Buffering': 'no',
  });
  if (file.body instanceof Readable) await pipeline(file.body, response);
  else response.end(file.body);
}
