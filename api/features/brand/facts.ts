declare module '../../platform/actions/facts' {
  interface Facts {
    /** The logo or the accent colour. */
    BrandChanged: object;
  }
}

export {};
