import { existsSync, readdirSync, statSync } from 'node:fs';
import { extname, join, resolve, sep } from 'node:path';
import type { Request, RequestHandler, Response } from 'express';

const COMPRESSED = [
  { encoding: 'br', suffix: '.br' },
  { encoding: 'gzip', suffix: '.gz' },
];

/** Vite names the files in this folder by their content. */
const IMMUTABLE = /^\/assets\//;
const NOT_A_PAGE = /^\/(assets|internal)\/|^\/api$|\.\w+$/;

/** Serves a built single-page app. A request can only name a file that was in the build at start. */
export function builtApp(folder: string): RequestHandler {
  const root = resolve(folder);
  const files = new Set(listFiles(root));

  function send(path: string, request: Request, response: Response): void {
    const variant = COMPRESSED.find(
      ({ encoding, suffix }) => files.has(path + suffix) && request.acceptsEncodings(encoding),
    );
    response.type(extname(path)).vary('accept-encoding');
    const headers = {
      'cache-control': IMMUTABLE.test(path) ? 'public, max-age=31536000, immutable' : 'no-cache',
      ...(variant && { 'content-encoding': variant.encoding }),
    };
    response.sendFile(path + (variant?.suffix ?? ''), { root, headers, cacheControl: false });
  }

  return (request, response, next) => {
    if (request.method !== 'GET' && request.method !== 'HEAD') return next();
    if (files.has(request.path)) return send(request.path, request, response);
    if (NOT_A_PAGE.test(request.path) || !files.has('/index.html')) return next();
    send('/index.html', request, response);
  };
}

function listFiles(root: string): string[] {
  if (!existsSync(root)) return [];
  return readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(root, path)).isFile())
    .map((path) => `/${path.replaceAll(sep, '/')}`);
}
