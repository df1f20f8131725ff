export function slug(title) {
  return title.toLowerCase().match(/[a-z]+/g).join('-');
}
