export function footer() {
  return '<footer>The photo club meets on Tuesdays.</footer>';
}
