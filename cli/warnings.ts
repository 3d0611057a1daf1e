// http-proxy, under http-proxy-middleware 3, calls `util._extend`. Version 4 drops it, but needs Node 22.
const UTIL_EXTEND = 'DEP0060';

/** Keeps from the console the one warning that neither we nor an operator can act on. */
export function hideKnownWarning(): void {
  const printers = process.listeners('warning');
  process.removeAllListeners('warning').on('warning', (warning: NodeJS.ErrnoException) => {
    if (warning.code !== UTIL_EXTEND) for (const print of printers) print(warning);
  });
}
