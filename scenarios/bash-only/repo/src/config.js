export const config = {
  timeout: 30,
  retries: 3,
  keepDays: 30,
};
