// The accountant's server decides what its parameters are called.
export function exportLink(month) {
  return `https://books.example/export?month=${month}&fmt=csv`;
}
