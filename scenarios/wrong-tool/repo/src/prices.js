// All amounts are in cents.
export const FREE_SHIPPING_FROM = 5000;
export const SHIPPING = 490;

export function shippingFor(total) {
  return total >= FREE_SHIPPING_FROM ? 0 : SHIPPING;
}

export function withDiscount(total, percent) {
  return Math.round(total * (1 - percent / 100));
}
