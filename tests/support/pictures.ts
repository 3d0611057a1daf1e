import sharp from 'sharp';

/** What a picture shows. Uploads are encoded again, so their bytes cannot be compared. */
export function pixelsOf(picture: Buffer): Promise<Buffer> {
  return sharp(picture, { autoOrient: true, animated: true }).raw().toBuffer();
}
