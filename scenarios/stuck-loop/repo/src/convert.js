import { existsSync, readFileSync } from 'node:fs';

const RATES = 'generated/rates.json';

export function convert(euros, currency) {
  if (!existsSync(RATES)) throw new Error(`${RATES} is not ready. Try again in a moment.`);
  return euros * JSON.parse(readFileSync(RATES, 'utf8'))[currency];
}
