import type { Plugin } from 'vite';
export function bundledLessons(folder: string): Plugin {
  return { name: folder };
}
