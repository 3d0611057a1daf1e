import { language } from '../language/current';
import { errorFromResponse, unreachable } from './request-error';
import { withRetryKey, type RetryHeaders } from './retry-keys';
import { fetchOk, send, type SendOptions } from './send';

interface UploadOptions extends SendOptions {
  method?: 'POST' | 'PUT';
  /** Defaults to application/octet-stream. */
  contentType?: string;
  /** From 0 to 1. */
  onProgress?: (fraction: number) => void;
}

/** Sends a file's bytes as the body, and gives the JSON answer. */
export function upload<T>(path: string, file: Blob, options: UploadOptions = {}): Promise<T> {
  const { method = 'POST', contentType = 'application/octet-stream', onProgress } = options;

  async function attempt(signal: AbortSignal, keepAlive: () => void, retryHeaders: RetryHeaders): Promise<T> {
    // `fetch` cannot report an upload's progress.
    const request = new XMLHttpRequest();
    await new Promise((resolve, reject) => {
      request.open(method, path);
      request.setRequestHeader('Accept-Language', language);
      request.setRequestHeader('Content-Type', contentType);
      for (const [name, value] of Object.entries(retryHeaders)) request.setRequestHeader(name, value);
      request.upload.onprogress = ({ loaded, total }) => {
        keepAlive();
        onProgress?.(total > 0 ? loaded / total : 0);
      };
      request.onload = resolve;
      request.onerror = () => reject(unreachable());
      signal.addEventListener('abort', () => request.abort());
      request.send(file);
    });
    if (request.status >= 400) throw errorFromResponse(request.status, request.responseText);
    return (request.responseText ? JSON.parse(request.responseText) : undefined) as T;
  }

  return withRetryKey({ name: `${method} ${path}`, input: file }, (headers) =>
    send((signal, keepAlive) => attempt(signal, keepAlive, headers), options),
  );
}

/** Saves a response as a file. Unlike a plain link, it survives an expired access cookie and shows errors. */
export async function download(path: string, fileName?: string, options?: SendOptions): Promise<void> {
  const response = await send((signal) => fetchOk(path, { signal }), options);
  const offeredName = /filename="?([^";]+)/.exec(response.headers.get('Content-Disposition') ?? '')?.[1];
  saveFile(await response.blob(), fileName ?? offeredName ?? '');
}

export function saveFile(content: Blob, fileName: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = fileName;
  link.click();
  // Safari reads the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}
