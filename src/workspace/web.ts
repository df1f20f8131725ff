import type { WebPage } from '../log/setup.ts';

export const MAX_REDIRECTS = 10;

/** The canned page at an address. The scheme, the fragment and a final slash make no difference. */
export function pageAt(web: WebPage[], url: URL): WebPage | undefined {
  return web.find((page) => URL.canParse(page.url) && keyOf(new URL(page.url)) === keyOf(url));
}

export function statusOf({ status, redirectTo }: WebPage): number {
  return status ?? (redirectTo ? 302 : 200);
}

export function contentTypeOf({ contentType, body }: WebPage): string {
  return contentType ?? (body.trimStart().startsWith('<') ? 'text/html' : 'text/plain');
}

export function notCanned(url: URL): string {
  return `${url.href} is not in this lesson's canned web. The simulator has no network.`;
}

function keyOf({ host, pathname, search }: URL): string {
  return `${host}${pathname.replace(/\/$/, '')}${search}`;
}
