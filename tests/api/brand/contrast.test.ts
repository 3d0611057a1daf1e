import { readFileSync } from 'node:fs';
import { differenceHueChroma, formatHex, interpolate, oklch, wcagContrast } from 'culori';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shadesOf, USUAL_ACCENT } from '../../../api/platform/accent';

const TOKENS = readFileSync('web/ui/styles/tokens.css', 'utf8');
const SURFACES = ['background', 'surface', 'surface-raised', 'surface-sunken', 'surface-hover'];
const TEXTS = ['text', 'text-muted', 'success', 'warning', 'danger', 'violet', 'info'];

/** From the app's own style sheet, so that a change of theme that breaks the promise fails here. */
function token(theme: 'light' | 'dark', name: string) {
  const [light, dark] = TOKENS.split("[data-theme='dark']");
  return new RegExp(`--${name}: (#\\w+);`).exec({ light, dark }[theme]!)![1]!;
}

const anyColour = fc
  .integer({ min: 0, max: 0xffffff })
  .map((value) => `#${value.toString(16).padStart(6, '0')}`);
const CORNERS = [
  '#000000',
  '#ffffff',
  '#808080',
  '#ff0000',
  '#00ff00',
  '#0000ff',
  '#ffff00',
  '#00ffff',
  '#ff00ff',
];
const RUNS = { seed: 20270301, numRuns: 1000, examples: CORNERS.map((colour): [string] => [colour]) };

/** A grey has no hue, and its chroma of zero makes any do. */
const hueOf = (colour: string) => ({ h: oklch(colour)!.h ?? 0, c: oklch(colour)!.c });

test.each(['light', 'dark'] as const)('any accent meets WCAG AA in the %s theme', (theme) => {
  const surfaces = SURFACES.map((name) => token(theme, name));
  const texts = TEXTS.map((name) => token(theme, name));

  fc.assert(
    fc.property(anyColour, (accent) => {
      const { fill, hover, active, text, soft } = shadesOf(accent)[theme];
      const underPointer = formatHex(interpolate([token(theme, 'surface'), fill])(0.2));
      const pairs = [
        ...[fill, hover, active].map((under) => ['#ffffff', under, 4.5] as const),
        ...[...surfaces, soft, underPointer].map((under) => [text, under, 4.5] as const),
        ...texts.map((over) => [over, soft, 4.5] as const),
        ...surfaces.map((under) => [fill, under, 3] as const),
      ];
      expect(pairs.filter(([over, under, least]) => wcagContrast(over, under) < least)).toEqual([]);
    }),
    RUNS,
  );
});

test('a colour keeps its hue, and one that is readable as it is stays as it is', () => {
  fc.assert(
    fc.property(anyColour, (accent) => {
      const { light, dark } = shadesOf(accent);
      if (wcagContrast(accent, '#ffffff') > 4.6) expect(light.fill).toBe(accent);
      for (const fill of [light.fill, dark.fill]) {
        expect(Math.abs(differenceHueChroma(hueOf(accent), hueOf(fill)))).toBeLessThan(0.02);
      }
    }),
    RUNS,
  );
  expect(USUAL_ACCENT).toBe(token('light', 'accent'));
});
