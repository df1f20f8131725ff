import { shopName, showSale } from './config.js';

export function banner() {
  return showSale ? `${shopName}: 20% off all tea` : shopName;
}
