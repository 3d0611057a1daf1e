import { joinLinkShape, type ClassRow } from '../classes';

type Platform = ClassRow['platform'];

/** An invitation also links to help pages and dial-in numbers on the same hosts, so the path counts too. */
const ROOMS: [Platform, RegExp][] = [
  ['ZOOM', /^https:\/\/([\w-]+\.)*(zoom\.us|zoom\.com|zoomgov\.com)\/(j|my|w|s|wc)\//i],
  ['GOOGLE_MEET', /^https:\/\/meet\.google\.com\/(\w{3}-\w{4}-\w{3}|lookup\/)/i],
  ['MICROSOFT_TEAMS', /^https:\/\/teams\.(microsoft|live)\.com\/(l\/meetup-join|meet)\//i],
  ['OTHER', /^https:\/\/([\w-]+\.)*(meet\.jit\.si|whereby\.com|webex\.com|join\.skype\.com)\/./i],
];

const LINK = /(https:\/\/|(?<![\w./@-])(?=([\w-]{1,63}\.)?(zoom\.us|meet\.google\.com)\/))[^\s<>"]+/gi;

/**
 * The first link to a known kind of room, or else any link in one of the `places`. A description's other links are
 * worksheets and the like.
 */
export function findJoinLink(places: readonly string[], descriptions: readonly string[]): string | undefined {
  const placed = places.flatMap(linksIn);
  const all = [...placed, ...descriptions.flatMap(linksIn)];
  return all.find((link) => ROOMS.some(([, pattern]) => pattern.test(link))) ?? placed[0];
}

export function platformOf(link: string | undefined): Platform {
  return ROOMS.find(([, pattern]) => pattern.test(link ?? ''))?.[0] ?? 'OTHER';
}

function linksIn(text: string): string[] {
  return (text.replaceAll('&amp;', '&').match(LINK) ?? [])
    .map((link) => link.replace(/[.,;)\]']{1,5}$/, '').replace(/^(https:\/\/)?/i, 'https://'))
    .filter((link) => joinLinkShape.safeParse(link).success)
    .map(unwrapped);
}

/** Google and Outlook send the links of a description through pages of their own. */
function unwrapped(link: string): string {
  const { hostname, searchParams } = new URL(link);
  const isWrapped = /^(www\.google\.com|.+\.safelinks\.protection\.outlook\.com)$/.test(hostname);
  const target = isWrapped && (searchParams.get('q') ?? searchParams.get('url'));
  return joinLinkShape.safeParse(target).data ?? link;
}
