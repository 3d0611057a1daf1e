import { Readable } from 'node:stream';
import type { Response } from 'express';
import type { Db } from '../db/database';
import type { FileReply } from '../http/route';
import { readContents, type FileContents } from './contents';

/** A file that the caller has been allowed to read. */
export interface StoredFile extends FileContents {
  /** With a name, even a picture is downloaded when opened as a page; an `<img>` still shows it. */
  name?: string;
}

/** Sends a file a slice at a time, so that a download holds neither a connection nor the whole file. */
export function replyWithFile(db: Db, response: Response, file: StoredFile): FileReply {
  response.setHeader('Content-Length', file.size);
  const body = Readable.from(readContents(db, file), { objectMode: false });
  return { contentType: file.contentType, fileName: file.name, body };
}
