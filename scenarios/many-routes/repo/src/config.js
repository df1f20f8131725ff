export const config = {
  host: 'localhost',
  port: 8140,
  maxNotes: 200,
};
