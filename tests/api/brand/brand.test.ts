import sharp from 'sharp';
import { expect, test } from 'vitest';
import { shadesOf } from '../../../api/platform/accent';
import { ok } from '../../support/client';
import { useMailbox } from '../../support/mail';
import { useSchool } from '../../support/school';

const mailbox = await useMailbox();
const school = useSchool({ env: { SMTP_URL: mailbox.url, MAIL_FROM: 'school@example.com' } });

/** A bar three times as wide as it is high, in the middle of a background. */
function drawLogo(colour: string, background = '#00000000') {
  const bar = { create: { width: 300, height: 100, channels: 4 as const, background: colour } };
  return sharp({ create: { width: 400, height: 400, channels: 4, background } }).composite([{ input: bar }]);
}

async function fetchPicture(path: string) {
  const picture = sharp(await (await fetch(school.url + path)).arrayBuffer());
  const { data, info } = await picture.raw().toBuffer({ resolveWithObject: true });
  const colourAt = (x: number, y: number) => {
    const start = (y * info.width + x) * info.channels;
    return `#${data.toString('hex', start, start + 3)}`;
  };
  return {
    size: `${info.width}x${info.height}`,
    corner: colourAt(0, 0),
    middle: colourAt(info.width >> 1, info.height >> 1),
  };
}

const setLogo = (bytes: Buffer) => school.root.put('/api/brand/logo', bytes);
const fetchTheme = async () => (await fetch(`${school.url}/api/brand/theme.css`)).text();

test.each(['#0F766E', ' 0f766e ', 'rgb(15, 118, 110)'])('the colour %j is read', async (accent) => {
  expect(await ok(school.root.put('/api/brand', { accent }))).toMatchObject({ accent: '#0f766e' });
});

test.each(['#12345', 'transparent', 'rgb(', 'red; } body { display: none'])(
  '%j is refused as a colour',
  async (accent) => {
    const { status, body } = await school.root.put('/api/brand', { accent });
    expect([status, body.fields]).toEqual([400, { accent: 'Enter a colour, such as #0f766e.' }]);
  },
);

test.each([
  ['a dark logo gets a light plate', '#112233', undefined, '#ffffff'],
  ['a white logo gets a dark plate', '#ffffff', undefined, '#1a1d27'],
  ["a logo's own background is continued", '#ffffff', '#880000', '#880000'],
])('%s', async (_name, colour, background, plate) => {
  await ok(setLogo(await drawLogo(colour, background).png().toBuffer()));
  expect(await fetchPicture('/api/brand/pictures/maskable-512.png')).toEqual({
    size: '512x512',
    corner: plate,
    middle: colour,
  });
});

test('a grey JPEG and a single pixel are taken; an SVG, a cut-off file and an empty picture are refused and lose nothing', async () => {
  await ok(setLogo(await drawLogo('#000', '#fff').toColourspace('b-w').jpeg().toBuffer()));
  const pixel = sharp({ create: { width: 1, height: 1, channels: 4, background: '#ff000080' } });
  const { logoId } = await ok(setLogo(await pixel.png().toBuffer()));

  const png = await drawLogo('#123').png().toBuffer();
  const empty = await drawLogo('#00000000').png().toBuffer();
  for (const file of [
    Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>'),
    png.subarray(0, 100),
    empty,
  ]) {
    expect((await setLogo(file)).status).toBe(400);
  }
  expect(await ok(school.root.get('/api/brand'))).toMatchObject({ logoId });
});

test("the manifest, the style sheet and mail have the school's name, logo and colour, until they are removed", async () => {
  const name = 'Sample <School> & "Co"';
  await ok(school.root.put('/api/school', { name }));
  await ok(school.root.put('/api/brand', { accent: 'yellow' }));
  await ok(setLogo(await drawLogo('#112233').png().toBuffer()));
  const { light, dark } = shadesOf('#ffff00');

  const response = await fetch(`${school.url}/manifest.webmanifest`);
  const manifest = (await response.json()) as { icons: { src: string; sizes: string }[] };
  expect(manifest).toMatchObject({ name, theme_color: light.fill, icons: { length: 3 } });
  for (const { src, sizes } of manifest.icons) {
    expect(await fetchPicture(src)).toMatchObject({ size: sizes, middle: '#112233' });
  }
  expect(await fetchTheme()).toContain(`--accent-text: ${dark.text};`);
  expect(await fetchTheme()).toContain('--logo-ratio: 3;');

  await ok(
    school.root.put('/api/users/add', { name: 'Sample', email: 'invited@example.com', roles: ['TEACHER'] }),
  );
  const mail = await mailbox.next('invited@example.com');
  expect(mail.html).toContain('Sample &lt;School&gt;');
  expect(mail.html).toContain(`color:${light.text}`);
  expect(mail.html).toContain('<img src="cid:logo@classwire"');
  expect(mail.attachments).toMatchObject([
    { contentId: '<logo@classwire>', mimeType: 'image/png', disposition: 'inline' },
  ]);

  await ok(school.root.delete('/api/brand/logo'));
  await ok(school.root.put('/api/brand', { accent: '' }));
  expect(await fetchTheme()).toBe('');
  const icon = await fetch(`${school.url}/api/brand/pictures/icon-192.png`, { redirect: 'manual' });
  expect([icon.status, icon.headers.get('location')]).toEqual([302, '/icons/icon-192.png']);
});
