export function total(items) {
  let cents = 0;
  for (let i = 1; i < items.length; i++) {
    cents += items[i].cents * items[i].count;
  }
  return cents;
}
