import domino from '@mixmark-io/domino';
import Turndown from 'turndown';

/** Parsed by Domino, because a worker has no DOM of its own. */
export function htmlToMarkdown(html: string): string {
  return new Turndown({ headingStyle: 'atx', codeBlockStyle: 'fenced', bulletListMarker: '-' })
    .remove(['script', 'style'])
    .turndown(domino.createDocument(html, true).body);
}
