import { total } from './cart.js';

export function amountDue(items) {
  return `€${(total(items) / 100).toFixed(2)}`;
}
