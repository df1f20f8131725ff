export default {
  problems: {
    empty: (): string => 'There is no file to read in it.',
    too_many: (limit: string): string =>
      `It holds more than the limit of ${limit} files. Choose a smaller folder.`,
    too_large: (limit: string): string =>
      `It holds more than the limit of ${limit} MB. Choose a smaller folder.`,
    bad_zip: (name: string): string => `${name} is damaged, encrypted or not a zip file.`,
    unreadable: (path: string): string => `The browser could not read ${path}.`,
  },
  skipped: {
    ignored: 'in .gitignore',
    not_source: 'made by a tool or the system',
    too_large: 'too large',
    unsafe: 'unsafe or clashing path',
    link: 'symbolic link',
    secret: 'may hold a key or password',
  },
};
