import { clampChroma, formatHex, oklch, wcagContrast, type Oklch } from 'culori';

/** One theme's shades of a school's colour. */
export interface Shades {
  /** Under white text, at rest, under the pointer and pressed. */
  fill: string;
  hover: string;
  active: string;
  /** For text on any surface, and on `soft`. */
  text: string;
  /** A background for ordinary text. */
  soft: string;
}

/** Classwire's own, for a school that has chosen none. */
export const USUAL_ACCENT = '#3b5bdb';

const WHITE = '#ffffff';
/** Of each theme's surfaces, the one on which text is hardest to read. */
const HARDEST_SURFACE = { light: '#eceef3', dark: '#272b36' };
/** WCAG AA asks for 4.5. Text gets more, as a pressed button tints what lies under it. */
const CONTRAST = { fill: 4.55, text: 6.5 };

function shade(colour: Oklch, lightness: number, maxChroma = colour.c): string {
  // Rounding would put a colour on the edge of sRGB outside it, and clamping would then dull it.
  if (lightness === colour.l && maxChroma >= colour.c) return formatHex(colour);
  return formatHex(clampChroma({ ...colour, l: lightness, c: Math.min(colour.c, maxChroma) }, 'oklch'));
}

/** The lightness nearest to `from`, on the way to black (0) or white (1), at which the colour has this contrast. */
function findLightness(
  colour: Oklch,
  [from, to]: [number, 0 | 1],
  against: string,
  contrast: number,
): number {
  const holds = (lightness: number): boolean => wcagContrast(shade(colour, lightness), against) >= contrast;
  if (holds(from)) return from;

  let failing = from;
  let holding: number = to;
  while (Math.abs(holding - failing) > 0.001) {
    const middle = (failing + holding) / 2;
    if (holds(middle)) holding = middle;
    else failing = middle;
  }
  return holding;
}

function fillsAt(colour: Oklch, lightness: number): Pick<Shades, 'fill' | 'hover' | 'active'> {
  // A fill that is nearly black can show a press only by getting lighter.
  const step = lightness < 0.3 ? 0.05 : -0.04;
  return {
    fill: shade(colour, lightness),
    hover: shade(colour, lightness + step),
    active: shade(colour, lightness + 2 * step),
  };
}

/** Keeps the hue of a hex colour, and makes it as much lighter or darker as each use needs to be readable. */
export function shadesOf(accent: string): { light: Shades; dark: Shades } {
  const colour = oklch(accent);
  if (!colour) throw new Error(`${accent} is not a colour.`);
  return {
    light: {
      ...fillsAt(colour, findLightness(colour, [colour.l, 0], WHITE, CONTRAST.fill)),
      text: shade(colour, findLightness(colour, [colour.l, 0], HARDEST_SURFACE.light, CONTRAST.text)),
      soft: shade(colour, 0.955, 0.025),
    },
    dark: {
      // As light as white text allows, which is only just light enough to stand out from a dark surface.
      ...fillsAt(colour, findLightness(colour, [1, 0], WHITE, CONTRAST.fill)),
      text: shade(colour, findLightness(colour, [colour.l, 1], HARDEST_SURFACE.dark, CONTRAST.text)),
      soft: shade(colour, 0.29, 0.06),
    },
  };
}
