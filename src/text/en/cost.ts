export default {
  empty: 'The model has not replied yet. Each lap will add a bar here.',
  chart: (lapsPerBar: number): string =>
    lapsPerBar > 1 ? `Tokens by lap · a bar averages ${lapsPerBar}` : 'Tokens by lap',
  bar: (first: number, last: number, parts: string[]): string =>
    `${first === last ? `Lap ${first}` : `Laps ${first} to ${last}`}: ${parts.join(', ')}`,
  parts: { cached: 'Sent again, cached', resent: 'Sent again', fresh: 'New', output: 'Output' },
  lastLap: 'Latest lap',
  soFar: 'So far',
  price: 'Price',
  wouldCost: 'Would cost',
  counted: 'Counted by the endpoint. The split into “sent again” and “new” is worked out here.',
  partlyEstimated: '~ marks an estimate. Only live laps are priced.',
  local: 'A model on your own computer costs nothing.',
  estimated: '~ Estimates: nothing was paid.',
  pricedAs: 'Priced as',
  withCache: 'with caching',
  unpriced: (model: string): string =>
    `${model} has no price, so it is counted at the highest rates. Enter its own in the table below.`,
  table: (date: string, isEdited: boolean): string =>
    `Prices of ${date}${isEdited ? ', with your edits' : ''} (US$ for a million tokens)`,
  model: 'Model',
  rates: { input: 'Input', output: 'Output', cacheRead: 'Cache read', cacheWrite: 'Cache write' },
  longPrompt: (tokens: number, factor: number): string => `×${factor} above ${tokens / 1000}k tokens`,
  newModel: 'Another model’s id',
  add: 'Add',
  reset: 'Undo my edits',
  notSaved: 'The browser would not store your prices. They last until you close this tab.',
  checkPrices: 'Prices change, and your provider’s bill is what counts.',
};
