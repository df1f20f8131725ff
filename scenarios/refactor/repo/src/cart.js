export function calc(items) {
  return items.reduce((sum, item) => sum + item.cents, 0);
}
