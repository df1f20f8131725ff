import { runInNewContext } from 'node:vm';
import type { Plugin } from 'vite';

/** Two fifths of the table, and no price depends on them. */
const UNUSED = new Set(['description', 'price_comments', 'pricing_urls', 'extractors', 'context_window']);

/** The price table opens with its data, as a megabyte of JavaScript. A browser reads the same faster as JSON. */
export function priceTableAsJson(): Plugin {
  return {
    name: 'price-table-as-json',
    apply: 'build',
    transform: {
      filter: { id: /\/@pydantic\/genai-prices\/dist\/index\.js$/ },
      handler(code) {
        const [first] = this.parse(code).body;
        const data = first?.type === 'VariableDeclaration' ? first.declarations[0]?.init : undefined;
        if (data?.type !== 'ArrayExpression')
          return this.error('The price table no longer opens with its data.');
        const json = JSON.stringify(
          runInNewContext(code.slice(data.start, data.end)),
          (key, value: unknown) => (UNUSED.has(key) ? undefined : value),
        );
        return {
          code: `${code.slice(0, data.start)}JSON.parse(${JSON.stringify(json)})${code.slice(data.end)}`,
          map: null,
        };
      },
    },
  };
}
