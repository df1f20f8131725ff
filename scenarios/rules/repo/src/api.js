export const version = 'v2';
export const statusUrl = `https://api.example.com/${version}/status`;
