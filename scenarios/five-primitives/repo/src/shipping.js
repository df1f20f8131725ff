const CENTS_PER_KILO = 420;

export function shippingCents(kilos) {
  return Math.ceil(kilos) * CENTS_PER_KILO;
}
