export const baseUrl = 'https://weather.example.com';
export const timeoutSeconds = 60;
export const retries = 2;
