import { calc } from './cart.js';
import { fmt } from './money.js';

export function receipt(items) {
  const lines = items.map((item) => `${item.name} ${fmt(item.cents)}`);
  return [...lines, `Total ${fmt(calc(items))}`].join('\n');
}
