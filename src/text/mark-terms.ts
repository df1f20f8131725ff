import { piecesOf, type Piece } from './markup.ts';

const MAX_MARKED = 3;

/** Of every language, because a lesson may be written in another language than the page. */
const SPELLINGS = Object.values(
  import.meta.glob<Record<string, string>>('./*/terms.ts', { eager: true, import: 'default' }),
).flatMap((spellings) => Object.entries(spellings));

/** A Latin spelling must stand apart from longer words and paths. Chinese has no spaces to ask for. */
const ANY_TERM = new RegExp(
  `(?<![\\w./-](?=[\\w/]))(?:${SPELLINGS.map(([, spelling]) => `(${spelling})`).join('|')})(?!(?<=\\w)(?:[\\w/-]|\\.\\w))`,
  'gi',
);

/** A `piecesOf` for the lines of one text, which marks the first use of its first few glossary terms. */
export function termMarker(): (line: string) => Piece[] {
  const marked = new Set<string>();

  function split({ kind, text }: Piece): Piece[] {
    const pieces: Piece[] = [];
    let done = 0;
    for (const match of text.matchAll(ANY_TERM)) {
      const [spelled, ...groups] = match;
      const term = SPELLINGS[groups.findIndex(Boolean)]?.[0];
      // Part of a command or a path is not a term.
      if (!term || marked.has(term) || marked.size === MAX_MARKED || (kind === 'code' && spelled !== text))
        continue;
      marked.add(term);
      pieces.push({ kind, text: text.slice(done, match.index) }, { kind, text: spelled, term });
      done = match.index + spelled.length;
    }
    return [...pieces, { kind, text: text.slice(done) }].filter((piece) => piece.text);
  }

  return (line) => piecesOf(line).flatMap(split);
}
