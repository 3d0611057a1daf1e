import type { Generated } from 'kysely';
import type { PictureName } from './shapes';

declare module '../../platform/db/tables' {
  interface Tables {
    /** One row. */
    brand: {
      id: Generated<boolean>;
      /** As chosen, in hex. */
      accent: string | null;
      /** New with each logo, so that its pictures can be cached for good. */
      logoId: string | null;
      /** Its width over its height. */
      logoRatio: number | null;
    };
    /** The logo in each of its sizes, or no rows. */
    brandPictures: { name: PictureName; bytes: Uint8Array };
  }
}
