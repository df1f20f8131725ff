export function header() {
  return `
    <header>
      <p>Sign in to share your photos.</p>
      <button>Sign in</button>
    </header>`;
}
