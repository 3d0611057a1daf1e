import { z } from 'zod';
import { prepareUpload } from '../../platform/files/uploads';
import { route } from '../../platform/http/route';
import { readSchool } from '../school';
import { setLogo, updateBrand } from './actions';
import { manifestOf, pictureUrl, themeSheet } from './app-files';
import { MAX_LOGO_MEGABYTES, prepareLogo } from './pictures';
import { findPicture, readBrand } from './queries';
import { brandChangeShape, brandShape, pictureNameShape } from './shapes';

export const brandRoutes = [
  route({
    method: 'get',
    path: '/api/brand',
    summary: "Read the school's accent colour, and whether it has a logo",
    permission: 'signedIn',
    output: brandShape,
    handle: ({ db }) => readBrand(db),
  }),
  route({
    method: 'put',
    path: '/api/brand',
    summary: "Change the school's accent colour",
    permission: 'SCHOOL_ADMINISTER',
    body: brandChangeShape,
    output: brandShape,
    handle: ({ body, write }) => write((tx) => updateBrand(tx, body)),
  }),
  route({
    method: 'put',
    path: '/api/brand/logo',
    summary: "Set the school's logo",
    permission: 'SCHOOL_ADMINISTER',
    upload: { maxMegabytes: MAX_LOGO_MEGABYTES, spooled: true },
    output: brandShape,
    handle: async ({ spooled, write }) => {
      const logo = await prepareUpload(spooled, MAX_LOGO_MEGABYTES, prepareLogo);
      return write((tx) => setLogo(tx, logo));
    },
  }),
  route({
    method: 'delete',
    path: '/api/brand/logo',
    summary: "Remove the school's logo",
    permission: 'SCHOOL_ADMINISTER',
    output: brandShape,
    handle: ({ write }) => write((tx) => setLogo(tx)),
  }),
  route({
    method: 'get',
    path: '/api/brand/pictures/{name}',
    summary: "Read the school's logo or one of its icons, or be redirected to Classwire's",
    permission: 'public',
    params: z.object({ name: pictureNameShape }),
    query: z.object({ version: z.string().max(100).optional() }),
    output: 'file',
    handle: async ({ db, params, query, response }) => {
      const picture = await findPicture(db, params.name);
      if (!picture) {
        response.status(302).location(pictureUrl(params.name, null));
        return { contentType: 'text/plain', body: '' };
      }
      const cacheControl =
        query.version === picture.logoId ? 'public, max-age=31536000, immutable' : 'public, max-age=600';
      return { contentType: 'image/png', body: picture.bytes, cacheControl };
    },
  }),
  route({
    method: 'get',
    path: '/api/brand/theme.css',
    summary: "Read the style sheet with the school's colours and logo",
    permission: 'public',
    output: 'file',
    handle: async ({ db }) => ({ contentType: 'text/css', body: themeSheet(await readBrand(db)) }),
  }),
  route({
    method: 'get',
    path: '/api/brand/manifest.webmanifest',
    summary: 'Read the manifest of the installed app',
    permission: 'public',
    output: 'file',
    handle: async ({ db }) => ({
      contentType: 'application/manifest+json',
      body: JSON.stringify(manifestOf((await readSchool(db)).name, await readBrand(db))),
    }),
  }),
];
